package snapshot

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/kube/convert"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

// batchSize is how many pieces one core takes at a time. What their objects have in common is kept once.
const batchSize = 256

type batch struct {
	objects []*unstructured.Unstructured
	clocks  clocks
	err     error
}

// decode returns the objects of the pieces that cut hands on, reduced, and the times in them. Its error is the first in the text.
func decode(cut func(take func(manifest.Piece) error) error) (all batch) {
	cores, failed := errgroup.WithContext(context.Background())
	cores.SetLimit(runtime.GOMAXPROCS(0))
	var batches []*batch
	var waiting []manifest.Piece
	start := func() {
		b, pieces := &batch{}, waiting
		batches, waiting = append(batches, b), nil
		cores.Go(func() error {
			b.err = b.decode(pieces)
			return b.err
		})
	}
	all.err = cut(func(piece manifest.Piece) error {
		if waiting = append(waiting, piece); len(waiting) == batchSize {
			start()
		}
		return failed.Err()
	})
	start()
	_ = cores.Wait() // each batch has its own
	for _, b := range batches {
		if b.err != nil {
			return *b
		}
		all.objects = append(all.objects, b.objects...)
		all.clocks.join(b.clocks)
	}
	return all
}

func (b *batch) decode(pieces []manifest.Piece) error {
	decoder, converter, reducer := manifest.Sharing(), convert.Converter{}, redact.Reducer{}
	for _, piece := range pieces {
		objects, err := piece.Decode(decoder)
		if err == nil {
			err = validate(objects, converter)
		}
		if err != nil {
			return err
		}
		for _, o := range objects {
			b.clocks.read(o.Unstructured)
			b.objects = append(b.objects, reducer.Object(o.Unstructured))
		}
	}
	return nil
}
