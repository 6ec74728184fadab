package operation

// MonitorBy takes the place of the continuous probes.
func (h *Host) MonitorBy(m monitor) { h.monitor = m }
