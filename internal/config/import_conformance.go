package config

import (
	"errors"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// importedConformance takes the selection of a cell that makes none from the file that the framework gives kubetest.
func (r importReader) importedConformance(c *Cell, lacks *gaps) {
	const variable = "KUBETEST_CONFIGURATION"
	path, _ := r.options.Lookup(merged(r.setup.Provider.Variables, c.Variables)).Get(variable)
	settings := &c.Conformance
	if path == "" || !slices.Contains(c.Suites, ConformanceSuite) || settings.Mode+settings.Focus+settings.Skip != "" {
		return
	}
	if path = r.imported.namedFile(variable, path, lacks); !isFile(path) {
		return
	}
	var file struct {
		Focus string `yaml:"ginkgo.focus"`
		Skip  string `yaml:"ginkgo.skip"`
	}
	text, err := ReadText(path)
	if err == nil {
		if err = yaml.Unmarshal(text, &file); err != nil {
			err = SyntaxError(path, err)
		}
	}
	problems, _ := errors.AsType[Errors](err)
	for _, pattern := range []string{file.Focus, file.Skip} {
		if _, err := regexp.Compile(pattern); err != nil {
			problems = append(problems, Error{File: path, Problem: err.Error(), Fix: "write ginkgo.focus and ginkgo.skip as regular expressions"})
		}
	}
	r.errs, settings.Focus, settings.Skip = append(r.errs, problems...), file.Focus, file.Skip
}
