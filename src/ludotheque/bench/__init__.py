"""The benchmarks and load tests."""
