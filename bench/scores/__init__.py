"""The calendar, challenges and the boards, on a large store."""
