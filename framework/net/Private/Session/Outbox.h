#pragma once

#include "Transport/Transport.h"
#include "Wire/Bytes.h"
#include "Wire/Protocol.h"

namespace ZConstruct::Detail
{
/** Packs the messages for one peer into packets, in their order. */
class FOutbox
{
public:
	FOutbox(ITransport& InTransport, int32 InPeer, UNetConnection* InConnection, int32 InMaxReliableSize)
		: Transport(InTransport)
		, Connection(InConnection)
		, Peer(InPeer)
		, MaxReliableSize(InMaxReliableSize)
	{
	}

	void Add(EMessage Type, FByteView Body, bool bReliable = true)
	{
		if (bReliable != bIsReliable || Packet.Num() + Body.Num() > (bReliable ? MaxReliableSize : MaxDatagramPayload))
		{
			Flush();
		}
		const int32 Before = Packet.Num();
		bIsReliable = bReliable;
		Packet.Fixed(Type).Block(Body);
		Credit -= Packet.Num() - Before;
	}

	void AddPacket(FByteView Bytes)
	{
		Flush();
		bIsReliable = true;
		Packet.Raw(Bytes);
		Flush();
	}

	void Flush()
	{
		if (Packet.Num() > 0)
		{
			Transport.Send(Peer, Packet, bIsReliable);
			Connection->OutTotalBytes += Packet.Num();
			Packet.Reset();
		}
	}

	/** The bytes that may still be sent under the bandwidth cap. It can be overdrawn. */
	double Credit = 0;

private:
	ITransport& Transport;
	UNetConnection* Connection;
	FWireWriter Packet;
	int32 Peer;
	int32 MaxReliableSize;
	bool bIsReliable = true;
};
}
