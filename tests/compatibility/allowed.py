"""What one of the oldest browsers lacks and we use all the same: a pattern for features, and the reason."""

ANYWHERE = {
    # static/js/polyfills.js
    "api.HTMLFormElement.requestSubmit": "polyfilled",
    "api.AbortSignal.timeout_static": "polyfilled",
    # Looks
    "css.at-rules.media.forced-colors": "Apple's systems have no such mode",
    "css.properties.forced-color-adjust": "Apple's systems have no such mode",
    "css.properties.accent-color": "ticks may have less contrast",
    "css.properties.break-after.avoid": "a printed heading may end a page",
    "css.properties.content-visibility*": "a mark on a live sheet takes longer to show",
    "css.properties.cursor.*": "a touch screen has no pointer",
    "css.properties.field-sizing": "a text box is three lines high, and does not grow",
    "css.properties.resize": "a text box has no handle",
    "css.properties.outline": "a focus ring has square corners",
    "css.properties.overscroll-behavior": "the page may scroll behind the dice pad or a live sheet",
    "css.selectors.marker": "a panel's arrow has the text's colour",
    "css.selectors.selection": "selected text has the system's colour",
    # Hints
    "api.HTMLElement.focus.options_preventScroll_parameter": "the page may scroll to the focus",
    "html.elements.iframe.loading": "the print preview loads at once",
    "html.elements.input.capture": "for phones",
    "html.elements.link.rel.icon": "for the browsers that show one",
    "html.elements.link.rel.manifest": "for the browsers that install pages",
    "html.elements.link.rel.modulepreload": "modules load one after another",
    "html.elements.meta.name.theme-color": "for phones",
    "html.elements.meta.name.viewport": "for phones",
    "html.global_attributes.autocapitalize": "for phones",
    "html.global_attributes.autofocus": "a phone waits for a tap",
}

# These are safe only as that file uses them.
IN_FILES = {
    "static/builder/epishell/stage.js": {"api.Element.wheel_event": "a phone pinches"},
    "static/builder/live/offline-copy.js": {"api.Navigator.serviceWorker": "used only if it is there"},
    "static/builder/live/panels.js": {"api.*[wW]akeLock*": "asked for only if it is there"},
    "static/builder/printing/a4.css": {"css.at-rules.page*": "the print dialog sets paper and margins"},
    "static/builder/printing/letter.css": {"css.at-rules.page*": "the print dialog sets paper and margins"},
    "static/builder/printing/pocket_cards.css": {"css.at-rules.page*": "the docs say to print the PDF there"},
    "static/games/epishell/board.css": {"css.properties.paint-order": "the gap is in HTML, and this is SVG"},
    "static/games/full_mech/table/board.js": {"api.KeyboardEvent.repeat": "wrong only with two keys held"},
    "static/games/full_mech/table/gestures.js": {"api.Element.wheel_event": "a phone pinches"},
    "static/games/leagues/paper.css": {"css.at-rules.page*": "the print dialog sets paper and margins"},
    "static/games/lesson.css": {"css.properties.paint-order": "the gap is in HTML, and this is SVG"},
    "static/games/tables/dragging.js": {"api.Element.touchstart_event": "a Mac drags by pointer"},
    "static/games/pad.js": {"api.KeyboardEvent.repeat": "wrong only with several keys held"},
    "static/games/seat.js": {"api.*[wW]akeLock*": "asked for only if it is there"},
    "static/js/editor.js": {"api.Window.beforeunload_event": "the draft is kept in sessionStorage"},
    "static/js/editor-queue.js": {"html.global_attributes.inert": "the CSS stops taps, and the queue keys"},
    "static/js/photo.js": {"api.Window.beforeunload_event": "the field says that it is still sending"},
    "static/js/site.js": {
        "api.Navigator.clipboard": "falls back on execCommand",
        "api.Navigator.serviceWorker": "used only if it is there",
    },
    "static/vendor/idiomorph/idiomorph-ext.min.js": {"api.*.moveBefore": "used only if it is there"},
    "django_htmx/htmx-2.min.js": {
        "api.*.moveBefore": "used only if it is there",
        "api.Document.parseHTMLUnsafe_static": "used only if it is there",
        "api.Document.startViewTransition": "used only if it is there",
        "javascript.builtins.Error.isError": "htmx's own property of that name",
    },
}
