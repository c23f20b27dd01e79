package term

// CanAsk reports whether there is a person at the terminal.
func (c *Console) CanAsk() bool { return c.keyboard != nil }
