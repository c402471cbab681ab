//! Numer0n's widgets.
