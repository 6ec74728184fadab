package config

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
)

// standIn is the value of a missing variable. Lint says nothing that depends on a value of this form.
func standIn(name string) string { return "${" + name + "}" }

// wantedOfProfile returns the profile's answers for the variables that the config was found to lack.
func (r setupReader) wantedOfProfile() map[string]string {
	supplied, _ := r.supply(r.vars)
	wanted := map[string]string{}
	for _, e := range r.errs {
		name, unset := e.Unset()
		if value, ok := supplied[name]; ok && unset {
			wanted[name] = value
		} else if unset && slices.ContainsFunc(r.setup.Provider.Profile.Variables, func(v ProviderVariable) bool { return v.Base64Of == name }) {
			wanted[name] = standIn(name)
		}
	}
	return wanted
}

func (r *reader) restsOnStandIn(text string) bool {
	for name := range r.supplied {
		if strings.Contains(text, standIn(name)) {
			return true
		}
	}
	return false
}

// supply gives a value or a stand-in to each of the profile's variables that has none.
// An empty variable has none, since that is what a CI system makes of a secret that it withholds.
func (r setupReader) supply(vars Variables) (supplied map[string]string, missing []string) {
	supplied = map[string]string{}
	for _, v := range r.setup.Provider.Profile.Variables {
		given, _ := vars.Get(v.Name)
		if given != "" && given != standIn(v.Name) {
			continue
		}
		value := r.derive(v, vars.With(supplied))
		// What is supplied comes last in the lookup, so it cannot replace an empty value in the environment.
		if _, hidden := r.options.Lookup(nil).Get(v.Name); value == "" || hidden {
			value, missing = standIn(v.Name), append(missing, v.Name)
		}
		supplied[v.Name] = value
	}
	return supplied, missing
}

// supplyTemplate does the same for the variables of a released template. An empty one is set: for many, that means "none".
func (r setupReader) supplyTemplate(template string, vars Variables) (supplied map[string]string, missing []string) {
	profile, supplied := r.setup.Provider.Profile, map[string]string{}
	if !slices.ContainsFunc(profile.Flavors, func(flavor string) bool { return flavorTemplate(flavor) == template }) {
		return nil, nil
	}
	for _, v := range profile.TemplateVariables {
		if _, set := vars.Get(v.Name); set {
			continue
		}
		value := r.derive(v, vars.With(supplied))
		if value == "" {
			value, missing = standIn(v.Name), append(missing, v.Name)
		}
		supplied[v.Name] = value
	}
	return supplied, missing
}

// derive returns "" if what the value would come from is missing too.
func (r setupReader) derive(v ProviderVariable, vars Variables) string {
	if v.Base64Of == "" {
		value, errs := vars.expand("", []byte(v.Default))
		if len(errs) > 0 || strings.Contains(string(value), "${") {
			return ""
		}
		return string(value)
	}
	path, _ := vars.Get(v.Base64Of)
	if path == "" || strings.Contains(path, "${") {
		return ""
	}
	if _, outside := r.options.Lookup(nil).Get(v.Base64Of); !outside {
		path = r.absolute(path)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		// The path is not shown, since the likely mistake is the key itself in its place.
		r.hints = append(r.hints, Error{File: r.file, Problem: fmt.Sprintf("the file that %s names cannot be read: %s", v.Base64Of, reason(err)), Fix: "correct it, or set " + v.Name})
	}
	text, _ := decodeText(path, raw)
	return base64.StdEncoding.EncodeToString(text)
}

// applyProfile gives each cell the variables that the profile supplies, and the profile with that cell's variables in it.
func (r setupReader) applyProfile(trial *Trial) {
	supplied, missing := r.supply(r.vars)
	maps.DeleteFunc(supplied, func(name, _ string) bool { return slices.Contains(missing, name) })
	trial.Provider.Variables = merged(trial.Provider.Variables, supplied)

	for i := range trial.Cells {
		c := &trial.Cells[i]
		for name, value := range r.supplied {
			if value == standIn(name) {
				c.Missing = append(c.Missing, name)
			}
		}
		lookup := func(stage Stage) Variables {
			return r.options.Lookup(stage.Variables).With(map[string]string{"KUBERNETES_VERSION": stage.Version})
		}
		complete := func(stage Stage) map[string]string {
			supplied, missing := r.supply(lookup(stage))
			forTemplate, unset := r.supplyTemplate(c.Template, lookup(stage).With(supplied))
			c.Missing = slices.Concat(c.Missing, missing, unset)
			return merged(stage.Variables, supplied, forTemplate)
		}
		for j, stage := range c.UpgradeFrom {
			c.UpgradeFrom[j].Variables = complete(stage)
		}
		c.Variables = complete(Stage{c.KubernetesVersion, c.Variables})
		c.Missing = r.describeMissing(c.Missing)
		c.Setup.Provider = trial.Provider
		c.Setup.Provider.Profile.Expected.Network = c.network
		c.Setup.Provider.Profile = r.expandProfile(c.Setup.Provider.Profile, lookup(Stage{c.KubernetesVersion, c.Variables}))
	}
}

// describeMissing names each once, with the variable that would do in its place.
func (r setupReader) describeMissing(missing []string) []string {
	profile := r.setup.Provider.Profile
	for _, v := range slices.Concat(profile.Variables, profile.TemplateVariables) {
		if v.Base64Of != "" && slices.Contains(missing, v.Name) {
			missing = slices.DeleteFunc(missing, func(name string) bool { return name == v.Name || name == v.Base64Of })
			missing = append(missing, v.Name+" or "+v.Base64Of)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

func (r setupReader) expandProfile(p ProviderProfile, vars Variables) ProviderProfile {
	expand := func(key string, texts []string) (out []string) {
		for _, text := range texts {
			expanded, errs := vars.expand(p.File, []byte(text))
			for _, e := range errs {
				e.Line = p.lines[key]
				r.errs = append(r.errs, e)
			}
			out = append(out, string(expanded))
		}
		return out
	}
	// An empty default is written ${NAME:=""}, and expands to its quotes.
	separators := strings.NewReplacer(",", " ", `"`, " ")
	subnets := func(texts []string) (out []string) {
		for _, cidr := range strings.Fields(separators.Replace(strings.Join(expand("subnets", texts), " "))) {
			if _, err := netip.ParsePrefix(cidr); err == nil {
				out = append(out, cidr)
			} else if !strings.Contains(cidr, "${") {
				r.errs = append(r.errs, Error{p.File, p.lines["subnets"], fmt.Sprintf("the subnet %q is not a CIDR", texts[0]), "make it 10.0.0.0/24, or several such with commas"})
			}
		}
		return out
	}
	p.List, p.Sweep = expand("list", p.List), expand("sweep", p.Sweep)
	p.Expected.Network = expandNetwork(p.Expected.Network, expand)
	p.BootLog, p.Destroy = expand("bootLog", p.BootLog), expand("destroy", p.Destroy)
	p.Expected.ControlPlaneSubnets, p.Expected.WorkerSubnets = subnets(p.Expected.ControlPlaneSubnets), subnets(p.Expected.WorkerSubnets)
	return p
}
