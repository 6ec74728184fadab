package config

// redacted shows the provider under the config's key names.
func (p Provider) redacted() map[string]any {
	if p.Name == "" {
		return nil
	}
	out := p.Candidate.redacted()
	out["name"] = p.Name
	if previous := p.Previous.redacted(); len(previous) > 0 {
		out["previousVersion"] = previous
	}
	return out
}

func (r Release) redacted() map[string]any {
	out := map[string]any{}
	for key, value := range map[string]string{
		"version": r.Version, "url": PublicAddress(r.URL), "manifest": r.Manifest, "kustomize": r.Kustomize, "metadata": r.Metadata, "image": r.Image,
	} {
		if value != "" {
			out[key] = value
		}
	}
	return out
}
