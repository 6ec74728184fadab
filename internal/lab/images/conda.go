package images

import (
	"context"
	"os"
	"path/filepath"

	"github.com/seatrial/seatrial/internal/command"
)

// fetchFromConda puts files of conda-forge's packages into dir, without what the packages depend on.
func fetchFromConda(ctx context.Context, dir string, packages []string, files ...string) error {
	scratch := filepath.Join(dir, ".conda")
	prefix := filepath.Join(scratch, "prefix")
	args := []string{"create", "--yes", "--quiet", "--root-prefix", scratch, "--prefix", prefix, "--override-channels", "--channel", "conda-forge", "--no-deps"}
	if err := command.Run(command.New(ctx, "micromamba", append(args, packages...)...)); err != nil {
		return err
	}
	for _, name := range files {
		found, err := filepath.EvalSymlinks(filepath.Join(prefix, name))
		if err == nil {
			err = os.Rename(found, filepath.Join(dir, filepath.Base(name)))
		}
		if err != nil {
			return err
		}
	}
	return os.RemoveAll(scratch)
}
