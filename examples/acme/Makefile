# A made-up provider's repository, with just enough for `seatrial init` and `seatrial lint`. It has no controller, so it cannot be run.
e2e-image:
	docker build --tag localhost/acme:e2e .
