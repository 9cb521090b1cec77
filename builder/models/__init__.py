from builder.models.hangar import Hangar

__all__ = ["Hangar"]
