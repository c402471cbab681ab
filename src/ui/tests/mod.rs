//! The screens, driven through the harness.
