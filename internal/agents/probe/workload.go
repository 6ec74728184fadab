package probe

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// The workload answers each ping with a ping, or with a farewell before it closes the connection.
// The kernel closes a killed server's connections in good order too, so only the farewell tells the two apart.
const (
	ping     = '.'
	farewell = '!'
)

const (
	// connectTimeout is under the second after which TCP sends a SYN again, which would hide a short outage.
	connectTimeout = 900 * time.Millisecond
	// silenceLimit ends the connection of a client that has vanished.
	silenceLimit = 30 * time.Second
)

// Workload serves one replica of the replicated workload. Once ctx ends it serves on for linger,
// since each Node learns in its own time that the replica is going.
func Workload(ctx context.Context, listener net.Listener, linger time.Duration) error {
	var leaving atomic.Bool
	var serving sync.WaitGroup
	context.AfterFunc(ctx, func() {
		time.Sleep(linger)
		leaving.Store(true)
		_ = listener.Close()
	})
	for {
		connection, err := listener.Accept()
		if err == nil {
			serving.Go(func() { answerPings(connection, &leaving) })
			continue
		}
		if !leaving.Load() {
			return err
		}
		served := make(chan struct{})
		go func() { serving.Wait(); close(served) }()
		select {
		case <-served:
		case <-time.After(timeout):
		}
		return nil
	}
}

func answerPings(connection net.Conn, leaving *atomic.Bool) {
	defer func() { _ = connection.Close() }()
	word := []byte{ping}
	for word[0] != farewell && connection.SetDeadline(time.Now().Add(silenceLimit)) == nil {
		if _, err := io.ReadFull(connection, word); err != nil {
			return
		}
		if leaving.Load() {
			word[0] = farewell
		}
		if _, err := connection.Write(word); err != nil {
			return
		}
	}
}

// caller is one connection to the workload, which is made again when it has ended.
type caller struct {
	address    string
	connection net.Conn
}

func (c *caller) call(ctx context.Context) (err error) {
	if c.connection == nil {
		if c.connection, err = (&net.Dialer{Timeout: connectTimeout}).DialContext(ctx, "tcp", c.address); err != nil {
			return err
		}
	}
	word := []byte{ping}
	if err = c.connection.SetDeadline(time.Now().Add(timeout)); err == nil {
		_, err = c.connection.Write(word)
	}
	if err == nil {
		_, err = io.ReadFull(c.connection, word)
	}
	if errors.Is(err, io.EOF) {
		err = fmt.Errorf("%s closed the connection with no answer", c.address)
	}
	if err != nil || word[0] == farewell {
		c.hangUp()
	}
	return err
}

func (c *caller) hangUp() {
	if c.connection != nil {
		_ = c.connection.Close()
		c.connection = nil
	}
}
