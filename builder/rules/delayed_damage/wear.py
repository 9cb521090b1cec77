"""Ways to write a dial quickly. They are conveniences, not rules."""

from builder.rules.delayed_damage.card import Click


def _less(value: int, loss: int) -> int:
    """Wear never takes a figure's last point."""
    return max(min(value, 1), value - loss)


def stepped_down(click: Click) -> Click:
    return Click(**{key: _less(value, 1) for key, value in click})


def worn_dial(first: Click, length: int) -> tuple[Click, ...]:
    """Attack and defense drop by 1 every second click, while damage and speed fall to about half."""
    return tuple(
        Click(
            attack=_less(first.attack, index // 2),
            defense=_less(first.defense, index // 2),
            damage=_less(first.damage, (first.damage // 2 + 1) * index // length),
            speed=_less(first.speed, (first.speed // 2 + 1) * index // length),
        )
        for index in range(length)
    )
