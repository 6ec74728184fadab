package snapshot

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/internal/manifest"
)

// batchSize is how many pieces one core takes at a time. What their objects have in common is kept once.
const batchSize = 256

type batch struct {
	objects []*unstructured.Unstructured
	now     time.Time
}

// decode returns a text's objects, reduced, and the newest time in them. Its error is the first *manifest.Error.
func decode(text string) (all batch, err error) {
	pieces, err := manifest.Pieces(text)
	work := slices.Collect(slices.Chunk(pieces, batchSize))
	batches, errs := make([]batch, len(work)), make([]error, len(work))
	var cores errgroup.Group
	cores.SetLimit(runtime.GOMAXPROCS(0))
	for i := range work {
		cores.Go(func() error {
			errs[i] = batches[i].decode(work[i])
			return errs[i]
		})
	}
	if cores.Wait() != nil || err != nil {
		return all, cmp.Or(append(errs, err)...)
	}
	for _, b := range batches {
		if all.objects = append(all.objects, b.objects...); b.now.After(all.now) {
			all.now = b.now
		}
	}
	return all, nil
}

func (b *batch) decode(pieces []manifest.Piece) error {
	var decoder manifest.Decoder
	known := commons{}
	for _, piece := range pieces {
		objects, err := piece.Decode(&decoder)
		if err == nil {
			err = validate(objects)
		}
		if err != nil {
			return err
		}
		for _, o := range objects {
			reduced := Reduce(o.Unstructured)
			known.shareFields(reduced.Object)
			b.now, b.objects = newest(o.Object, b.now), append(b.objects, reduced)
		}
	}
	return nil
}
