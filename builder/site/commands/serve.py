import contextlib
import gc
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from django.conf import settings
from django.db import connections

from builder.site import environment, lan, server
from builder.site._addresses import _note_address
from builder.site._terminal_qr import _print_qr_code
from builder.site.data_folder import make_folder
from builder.site.stopping import stop

USUAL_PORT = 8000
EVERYWHERE = "0.0.0.0"
# Windows reserves ports by the hundred, often several hundred in a row.
_PORTS_TO_TRY = 1_000
_OBJECTS_A_COLLECTION = 5_000


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise ArgumentTypeError("must be a number up to 65535")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default {USUAL_PORT}, or the next that is free")
    parser.add_argument("--lan", action="store_true", help="let phones on the same network in")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on, for a container")
    parser.add_argument("--start-empty", action="store_true", help="accept a database that has lost its data")


def ports_to_try(chosen: int | None) -> range:
    if chosen is not None:
        return range(chosen, chosen + 1)
    # A proxy expects one port, so a hosted site never wanders.
    return range(USUAL_PORT, USUAL_PORT + (1 if settings.PUBLIC_URL else _PORTS_TO_TRY))


def open_to_the_network(port: int) -> list[str]:
    addresses = lan.addresses()
    if not addresses:
        stop("This computer is on no network. Join one, or start without --lan.")
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses, *lan.names()]
    urls = [f"http://{address}:{port}" for address in addresses]
    settings.LAN_URL = urls[0]
    return urls


def invite_phones(urls: list[str]) -> None:
    address = settings.PUBLIC_URL or urls[0]
    print(f"\nOn a phone on the same network, scan this or go to {address}/\n")
    _print_qr_code(f"{address}/")
    if urls[1:]:
        print(f"If that fails, try {', '.join(urls[1:])}, and check this computer's firewall.")


def _welcome_the_owner(local_url: str, open_browser: bool) -> None:
    """Whoever can run the command owns the home hangar. No address proves that, so they get its link."""
    from builder.models import Hangar
    from builder.site.links import private_path
    from builder.views.printing.delivery import _start_workers

    home = Hangar.objects.filter(is_home=True).order_by("pk").first() or Hangar.objects.create(is_home=True)
    link = local_url + private_path(home)
    print(f"Your hangar: {link} (keep this link private)")
    if Hangar.objects.count() > 1:
        print("There are other hangars here too. The `hangars` command lists them and gives their links.")
    connections.close_all()
    if open_browser:
        # With some browsers this returns only when they are closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        # At home most PDFs are the first since the start, and a worker takes over a second to load.
        _start_workers()


def _accept_empty_database() -> None:
    from builder.site._soundness import allow_empty
    from builder.site.database import sqlite_file

    make_folder(settings.DATA_FOLDER)
    allow_empty(sqlite_file())


def _warn_the_host() -> None:
    if settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES:
        print("MECHWRIGHT_PROXY is not set, so all visitors share the proxy's address and its rate limits.")


def _settle_memory() -> None:
    """A collection of garbage stops every request. This makes them fewer, and keeps the code out of them."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)


def run(arguments: Namespace) -> int:
    for line in environment._settle_data_folder():
        print(line)
    if arguments.lan and settings.SECURE_SSL_REDIRECT:
        stop("--lan serves plain HTTP, but MECHWRIGHT_URL is an HTTPS address. Use one or the other.")
    host = EVERYWHERE if arguments.lan else arguments.host
    ports = ports_to_try(arguments.port)
    with server.listen(host, ports) as listener, contextlib.suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        lan_urls = open_to_the_network(port) if arguments.lan else []
        local_host = {EVERYWHERE: "127.0.0.1"}.get(host, "[::1]" if ":" in host else host)
        local_url = f"http://{local_host}:{port}"
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, local_host]

        if getattr(arguments, "start_empty", False):
            _accept_empty_database()

        from builder._storage.file_watch import is_database_in_place
        from builder.site.wsgi import application

        # This holds SQLite's file open from now on, which a full disk might not allow later.
        is_database_in_place()
        _settle_memory()
        _note_address(settings.PUBLIC_URL or settings.LAN_URL or local_url)
        if ports[0] not in (0, port):
            print(f"Port {ports[0]} is in use or reserved, so this is port {port}.")
        print(f"Mechwright is at {local_url}/ and keeps its data in {settings.DATA_FOLDER}")
        if settings.PUBLIC_URL:
            # A hosted site's output goes to a log, which must hold no private link.
            print(f"Its public address is {settings.PUBLIC_URL}/")
            _warn_the_host()
        else:
            _welcome_the_owner(local_url, not arguments.no_browser)
        if lan_urls:
            invite_phones(lan_urls)
        print("Press Ctrl+C to stop.", flush=True)
        server.serve(application, listener)
    return 0
