package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"github.com/seatrial/seatrial/internal/command"
)

// ImageID identifies an image of the engine. It is empty if the engine does not have it.
func (d Docker) ImageID(ctx context.Context, image string) string {
	id, err := d.Output(ctx, "image", "inspect", "--format", "{{.Id}}", "--", image)
	if err != nil {
		return ""
	}
	return id
}

// Load gives the engine the images of the archive that write writes.
func (d Docker) Load(ctx context.Context, write func(io.Writer) error) error {
	return feed(d.Command(ctx, "load", "--quiet"), write)
}

// Import copies images from the engine to the containerd of one of its nodes.
func (d Docker) Import(ctx context.Context, node string, images ...string) error {
	if len(images) == 0 {
		return nil
	}
	return feed(d.Command(ctx, "exec", "--interactive", node, "ctr", "--namespace=k8s.io", "images", "import", "-"), func(w io.Writer) error {
		return d.Save(ctx, w, images...)
	})
}

// Save writes an archive of images.
func (d Docker) Save(ctx context.Context, to io.Writer, images ...string) error {
	var said strings.Builder
	cmd := d.Command(ctx, append([]string{"save", "--"}, images...)...)
	cmd.Stdout, cmd.Stderr = to, &said
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w: %s", command.Quote(cmd.Args...), err, command.Tail(said.String(), 3))
	}
	return nil
}

func feed(cmd *exec.Cmd, write func(io.Writer) error) error {
	reader, writer := io.Pipe()
	written := make(chan error, 1)
	go func() {
		err := write(writer)
		_ = writer.CloseWithError(err)
		written <- err
	}()
	cmd.Stdin = reader
	err := command.Run(cmd)
	_ = reader.Close()
	if failed := <-written; err != nil {
		return errors.Join(err, failed)
	}
	return nil
}
