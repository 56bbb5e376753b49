#pragma once

#include "Engine/NetDriver.h"

namespace ZConstruct::Detail
{
struct FTransportEvent
{
	enum class EType : uint8
	{
		Connected,
		Packet,
		Left, // The other side said that it was going.
		TimedOut,
	};

	EType Type = EType::Packet;
	int32 Peer = 0;

	/** Valid until the next Poll. */
	TConstArrayView<uint8> Bytes;
};

/**
 * Packets between a server and its clients, which are numbered from 0; a client's server is 0. What arrives is in the
 * order in which it was sent, with every reliable packet and no packet twice. Only unreliable ones may be missing.
 */
class ITransport
{
public:
	static constexpr int32 MaxPacketSize = 1024 * 1024 + 64;

	/** An empty address means all of this machine's, and port 0 a free one. */
	static TResult<TUniquePtr<ITransport>> Listen(const FString& Address, int32 Port, int32 MaxPeers);
	static TResult<TUniquePtr<ITransport>> Connect(const FString& Host, int32 Port);

	virtual ~ITransport() = default;

	/** It has no clock of its own. Timeout is the seconds without an answer that end a connection. */
	virtual void BeginFrame(double Time, double Timeout, const FPacketSimulationSettings& Simulation) = 0;
	virtual bool Poll(FTransportEvent& OutEvent) = 0;
	virtual void Send(int32 Peer, TConstArrayView<uint8> Bytes, bool bReliable) = 0;
	virtual void Flush() = 0;

	/** Delivers what has been sent, if that takes no more than seconds. The peer has no further events. */
	virtual void Disconnect(int32 Peer) = 0;

	/** Says goodbye to every peer and frees the port. All other functions then do nothing. */
	virtual void Close() = 0;

	/** The reliable bytes that have not been acknowledged. */
	virtual int64 GetBacklog(int32 Peer) const = 0;
	virtual double GetRoundTrip(int32 Peer) const = 0;
	virtual void GetAddress(int32 Peer, FString& OutHost, int32& OutPort) const = 0;
	virtual int32 GetLocalPort() const = 0;
};
}
