//! Deductions in the steps that a person would take.
