def wait_for_failure(page):
    """Until Chromium shows its own page for a request that had no reply."""
    page.wait_for_function(
        "() => location.protocol === 'chrome-error:' && document.readyState === 'complete'"
    )
