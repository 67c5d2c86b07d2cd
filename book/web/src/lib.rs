//! The library, bound for the browser.
