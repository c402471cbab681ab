//! Numer0n's deductions, put into sentences.
