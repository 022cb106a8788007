"""Reading what people type. It yields ranks and suits, so that `Card.parse` can build on it."""
