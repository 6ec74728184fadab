package mirror

import (
	"archive/tar"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/renameio/v2"

	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// An archive is an OCI layout, each of whose entries has its place in this annotation.
const placeAnnotation = "dev.seatrial.place"

// CheckSave refuses a path at which Save would replace anything but an empty file or an archive of its own.
func CheckSave(path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && (info.Size() == 0 || isSaved(path)) {
		return nil
	}
	return cmp.Or(err, owned.Foreign(path))
}

func isSaved(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	for archive := tar.NewReader(file); ; {
		header, err := archive.Next()
		if err != nil {
			return false
		}
		if header.Name == "index.json" {
			index, err := limit.ReadAll(archive, limit.Source)
			return err == nil && bytes.Contains(index, []byte(placeAnnotation))
		}
	}
}

// Save writes one archive with all of an inventory, for linux/arch.
// An image that is named by digest keeps every architecture, since a registry takes no index that lacks a part.
func (m Mirror) Save(ctx context.Context, all Inventory, arch, path string, say func(string, ...any)) error {
	dir, err := os.MkdirTemp(filepath.Dir(path), ".seatrial-save-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out, err := layout.Write(dir, empty.Index)
	if err != nil {
		return err
	}
	err = m.each(ctx, all, func(i image, whole remote.Taggable) error {
		say("Saving %s", i.Title)
		text, err := json.Marshal(i.place)
		if err != nil {
			return err
		}
		named := layout.WithAnnotations(map[string]string{placeAnnotation: string(text)})
		if index, ok := whole.(v1.ImageIndex); ok && i.Digest != "" {
			return bare(out.AppendIndex(index, named))
		}
		content, err := narrow(i, whole, arch)
		if err != nil {
			return err
		}
		return bare(out.AppendImage(content, named))
	})
	if err != nil {
		return err
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithPermissions(0o644))
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }()
	writer := tar.NewWriter(file)
	if err := errors.Join(writer.AddFS(os.DirFS(dir)), writer.Close()); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}

// Load puts an archive's images into the engine, and its files and charts into Store. A name that the engine has is left alone.
func (m Mirror) Load(ctx context.Context, docker engine.Docker, path string, say func(string, ...any)) error {
	arch, err := architecture(ctx, docker)
	if err != nil {
		return err
	}
	return m.eachSaved(path, func(p place, whole remote.Taggable) error {
		say("Loading %s", p.Title)
		if artifact, ok := whole.(v1.Image); ok && !p.isImage() {
			content, err := unwrap(artifact)
			if err != nil {
				return err
			}
			return m.keep(loadedShelf, p, content)
		}
		i, err := parseImage(p.Title)
		if err != nil {
			return err
		}
		if lone, ok := whole.(v1.Image); ok {
			if config, err := lone.ConfigFile(); err == nil && config.Architecture != "" && config.Architecture != arch {
				say("%s is for %s, but the engine is %s: save with --arch %[3]s", i.Title, config.Architecture, arch)
			}
		}
		if docker.ImageID(ctx, i.loadedAs()) != "" {
			say("Keeping the engine's own %s", i.loadedAs())
		} else if err := load(ctx, docker, i, whole, arch); err != nil {
			return err
		}
		return m.keep(loadedShelf, i.place, []byte(i.Title))
	})
}

// PushArchive copies what Save wrote to the mirror.
func (m Mirror) PushArchive(ctx context.Context, path string, say func(string, ...any)) error {
	if _, err := m.registry(); err != nil {
		return err
	}
	return m.eachSaved(path, func(p place, content remote.Taggable) error {
		say("Pushing %s", p.Title)
		return m.put(ctx, p, content)
	})
}

func (m Mirror) eachSaved(path string, visit func(place, remote.Taggable) error) error {
	// The system's temporary folder may be in memory, and too small.
	if m.Store != "" {
		if err := os.MkdirAll(m.Store, 0o700); err != nil {
			return err
		}
	}
	dir, err := os.MkdirTemp(m.Store, "unpacked-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	index, list, err := unpack(path, dir)
	if err != nil {
		return fmt.Errorf("reading %s, which must be what `seatrial images save` wrote: %w", path, err)
	}
	for _, entry := range list.Manifests {
		var p place
		if json.Unmarshal([]byte(entry.Annotations[placeAnnotation]), &p) != nil || !p.valid() {
			return fmt.Errorf("%s was not written by `seatrial images save`: %s has no valid name", path, entry.Digest)
		}
		var content remote.Taggable
		if entry.MediaType.IsIndex() {
			content, err = index.ImageIndex(entry.Digest)
		} else {
			content, err = index.Image(entry.Digest)
		}
		if err != nil {
			return err
		}
		if err := visit(p, content); err != nil {
			return err
		}
	}
	return nil
}
