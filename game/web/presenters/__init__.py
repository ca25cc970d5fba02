"""Presenters turn positions into wording and plain values, so that templates hold no rules."""
