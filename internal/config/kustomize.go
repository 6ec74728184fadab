package config

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"
)

// remoteResource is an address, or a repository as git names it.
var remoteResource = regexp.MustCompile(`://|^[-\w]+@|^[-\w]+(\.[-\w]+)+[/:]`)

// pluginConfig is the part of an error that only repeats the kustomization.
var pluginConfig = regexp.MustCompile("trouble configuring builtin \\w+ with config: `[^`]*`: ")

// Kustomization returns the path of a folder's, or nothing.
func Kustomization(folder string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if file := filepath.Join(folder, name); isFile(file) {
			return file
		}
	}
	return ""
}

// ReadSource returns a file's text, or what a kustomize folder builds. It fetches nothing.
func ReadSource(path string) ([]byte, error) {
	if Kustomization(path) == "" {
		return ReadText(path)
	}
	if file := FetchingKustomization(path); file != "" {
		return nil, Errors{{File: file, Problem: "it names a resource by its address", Fix: "build the folder with a command under before, and name the file that it writes"}}
	}
	return Kustomize(path)
}

// FetchingKustomization finds the kustomization, in a folder or among its bases, that would make kustomize use the network.
func FetchingKustomization(folder string) string {
	folders := []string{folder}
	for i := 0; i < len(folders); i++ {
		file := Kustomization(folders[i])
		text, _ := os.ReadFile(file) // kustomize reports what is wrong with it
		var k types.Kustomization
		_ = yaml.Unmarshal(text, &k)
		for _, name := range slices.Concat(k.Resources, k.Components, k.Bases) { //nolint:staticcheck // providers still write bases
			switch path := filepath.Join(folders[i], name); {
			case !exists(path) && remoteResource.MatchString(name):
				return file
			case Kustomization(path) != "" && !slices.Contains(folders, path):
				folders = append(folders, path)
			}
		}
	}
	return ""
}

var built = struct {
	sync.Mutex
	texts map[string][]byte
}{texts: map[string][]byte{}}

// Kustomize builds a folder, once until the commands under before have run.
func Kustomize(folder string) ([]byte, error) {
	built.Lock()
	defer built.Unlock()
	if text, ok := built.texts[folder]; ok {
		return text, nil
	}
	defer silence()()
	options := krusty.MakeDefaultOptions()
	// Cluster API's own framework builds a provider's folder so, and providers rely on it.
	options.LoadRestrictions = types.LoadRestrictionsNone
	resources, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), folder)
	if err != nil {
		return nil, Errors{{File: folder, Problem: "kustomize cannot build it: " + pluginConfig.ReplaceAllString(err.Error(), "")}}
	}
	text, err := resources.AsYaml()
	if err == nil {
		built.texts[folder] = text
	}
	return text, err
}

// silence drops kustomize's notices of deprecated fields, which it prints with no way to take them.
func silence() (restore func()) {
	stderr, logged := os.Stderr, log.Writer()
	log.SetOutput(io.Discard)
	os.Stderr = nil
	return func() {
		os.Stderr = stderr
		log.SetOutput(logged)
	}
}
