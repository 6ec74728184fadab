package supervisor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/management"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/record"
)

// Labs names a cache's two labs, which may or may not be there. The host lab is first, since its engine can be the other's.
func Labs(store cache.Cache) []lab.Lab { return []lab.Lab{host.At(store), sealed.At(store)} }

// Clean removes a lab with all that it has recorded. With force, what cannot be removed is told of and forgotten.
func Clean(ctx context.Context, of lab.Lab, force bool, log *progress.Log) error {
	if of.Name() == sealed.Name {
		return of.Stop(ctx)
	}
	err := cleanHost(ctx, of, log)
	if err == nil || !force || ctx.Err() != nil {
		return err
	}
	log.Printf("forgetting what is left: %v", errors.Join(err, of.Stop(ctx)))
	return os.RemoveAll(of.Dir())
}

// cleanHost leaves the management cluster running for as long as a cloud may still have a cluster.
func cleanHost(ctx context.Context, of lab.Lab, log *progress.Log) error {
	book := record.Book(of.Dir())
	if err := management.Sweep(ctx, book, record.Cluster.OutlivesLab, log); err != nil {
		return fmt.Errorf("%w\nMend that and run `seatrial clean`; or delete it yourself, and run `seatrial clean --force`", err)
	}
	return of.Stop(ctx)
}

// outliving names the recorded clusters that stopping a lab would not end.
func outliving(of lab.Lab) (names []string, err error) {
	clusters, err := record.Book(of.Dir()).All()
	for _, cluster := range slices.DeleteFunc(clusters, func(c record.Cluster) bool { return !c.OutlivesLab() }) {
		names = append(names, cluster.Name)
	}
	return names, err
}
