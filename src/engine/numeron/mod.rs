//! Deduction, advice and the CPU of Numer0n.
