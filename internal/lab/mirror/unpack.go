package mirror

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
)

var (
	layoutFile = regexp.MustCompile(`^(?:oci-layout|index\.json|blobs/sha256/([0-9a-f]{64}))$`)
	validPlace = regexp.MustCompile(`^[a-z0-9][\w.-]*(/[a-z0-9][\w.-]*)+ (\w[\w.-]*)? (sha256:[0-9a-f]{64})? [[:print:]]+$`)
)

func (p place) valid() bool {
	return p.Tag+p.Digest != "" && validPlace.MatchString(p.Repository+" "+p.Tag+" "+p.Digest+" "+p.Title)
}

// unpack writes only regular files with a layout's own names, so nothing leaves dir.
func unpack(path, dir string) (v1.ImageIndex, *v1.IndexManifest, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = file.Close() }()
	if err := os.MkdirAll(filepath.Join(dir, "blobs", "sha256"), 0o700); err != nil {
		return nil, nil, err
	}
	for reader := tar.NewReader(file); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && header.Typeflag != tar.TypeDir {
			err = extract(header, reader, dir)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	index, err := layout.ImageIndexFromPath(dir)
	if err != nil {
		return nil, nil, err
	}
	list, err := index.IndexManifest()
	return index, list, err
}

func extract(header *tar.Header, content io.Reader, dir string) error {
	parts := layoutFile.FindStringSubmatch(header.Name)
	if parts == nil || header.Typeflag != tar.TypeReg {
		return fmt.Errorf("%q is no file of an OCI layout", header.Name)
	}
	file, err := os.Create(filepath.Join(dir, header.Name))
	if err != nil {
		return err
	}
	sum, _, err := v1.SHA256(io.TeeReader(content, file))
	if err == nil && parts[1] != "" && parts[1] != sum.Hex {
		err = fmt.Errorf("%s is damaged", header.Name)
	}
	return errors.Join(err, file.Close())
}
