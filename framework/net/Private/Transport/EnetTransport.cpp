#include "Transport/Transport.h"

#if ZC_WITH_ENET
#include "Transport/BadNetwork.h"

#include <cerrno>
#include <cstring>
#include <enet/enet.h>
#include <fcntl.h>

namespace ZConstruct::Detail
{
namespace
{
/** Uses one channel, on which ENet keeps unreliable packets in order with the reliable ones. */
class FEnetTransport final : public ITransport
{
public:
	UE_NONCOPYABLE(FEnetTransport)
	explicit FEnetTransport(ENetHost* InHost)
		: Host(InHost)
	{
		Peers.SetNum(static_cast<int32>(Host->peerCount));
		Host->maximumPacketSize = MaxPacketSize;
		Host->intercept = &Intercept;
		fcntl(Host->socket, F_SETFD, FD_CLOEXEC);
		enet_socket_set_option(Host->socket, ENET_SOCKOPT_RCVBUF, 2 * 1024 * 1024);
		enet_socket_get_address(Host->socket, &Self);
		Self.host = Self.host == ENET_HOST_ANY ? ENET_HOST_TO_NET_32(0x7F000001) : Self.host;
	}

	~FEnetTransport() override
	{
		Close();
		enet_packet_destroy(Received);
	}

	void BeginFrame(double Time, double Timeout, const FPacketSimulationSettings& Simulation) override
	{
		Network.Time = Time;
		Network.Settings = Simulation;
		PollsLeft = MaxPollsInFrame;
		for (int32 Index = 0; Host && Index < Peers.Num(); ++Index)
		{
			Tend(Host->peers[Index], Peers[Index], Timeout);
		}
		// ENet reads only its socket, so each held datagram takes the place of a byte that we send to ourselves.
		for (int32 Due = Host ? Network.CountDue() : 0; Due > 0; --Due)
		{
			uint8 Byte = 0;
			const ENetBuffer Buffer{&Byte, 1};
			enet_socket_send(Host->socket, &Self, &Buffer, 1);
		}
	}

	bool Poll(FTransportEvent& OutEvent) override
	{
		while (Host && PollsLeft-- > 0)
		{
			enet_packet_destroy(std::exchange(Received, nullptr));
			ENetEvent Event;
			int Result = enet_host_check_events(Host, &Event);
			if (Result == 0)
			{
				const FServiceScope Scope(*this);
				Result = enet_host_service(Host, &Event, 0);
			}
			if (Result == 0)
			{
				return false;
			}
			// An error is one bad datagram, or a passing fault of the socket.
			PollsLeft -= Result < 0 ? MaxPollsInFrame / 256 : 0;
			if (Result > 0 && Translate(Event, OutEvent))
			{
				return true;
			}
		}
		return false;
	}

	void Send(int32 Peer, TConstArrayView<uint8> Bytes, bool bReliable) override
	{
		if (!Host)
		{
			return;
		}
		// Without the second flag, ENet would make a packet reliable that needs several datagrams.
		ENetPacket* Packet = enet_packet_create(
			Bytes.GetData(), Bytes.Num(), bReliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
		if (bReliable)
		{
			Peers[Peer].Backlog += Bytes.Num();
			Packet->userData = &Peers[Peer].Backlog;
			Packet->freeCallback = [](ENetPacket* Sent)
			{ *static_cast<int64*>(Sent->userData) -= static_cast<int64>(Sent->dataLength); };
		}
		if (enet_peer_send(&Host->peers[Peer], 0, Packet) != 0)
		{
			enet_packet_destroy(Packet);
		}
	}

	void Flush() override
	{
		if (Host)
		{
			const FServiceScope Scope(*this);
			enet_host_flush(Host);
		}
	}

	void Disconnect(int32 Peer) override
	{
		if (Host)
		{
			const FServiceScope Scope(*this);
			Peers[Peer].DropAt = Network.Time + LingerSeconds;
			enet_peer_disconnect_later(&Host->peers[Peer], Goodbye);
		}
	}

	void Close() override
	{
		if (Host)
		{
			const FServiceScope Scope(*this);
			enet_host_flush(Host);
			for (int32 Index = 0; Index < Peers.Num(); ++Index)
			{
				enet_peer_disconnect_now(&Host->peers[Index], Goodbye);
			}
			enet_host_destroy(std::exchange(Host, nullptr));
		}
	}

	int64 GetBacklog(int32 Peer) const override { return Peers[Peer].Backlog; }
	double GetRoundTrip(int32 Peer) const override { return Host ? Host->peers[Peer].roundTripTime / 1000.0 : 0; }
	int32 GetLocalPort() const override { return Self.port; }

	void GetAddress(int32 Peer, FString& OutHost, int32& OutPort) const override
	{
		char Text[64] = {};
		enet_address_get_host_ip(&Host->peers[Peer].address, Text, sizeof(Text));
		OutHost = Text;
		OutPort = Host->peers[Peer].address.port;
	}

private:
	static constexpr int32 MaxPollsInFrame = 65536;
	static constexpr double LingerSeconds = 5;

	/** What a disconnection carries, since a timeout reads as one that carries 0. */
	static constexpr enet_uint32 Goodbye = 1;

	struct FPeerState
	{
		int64 Backlog = 0;

		/** Set for a peer that is being disconnected. */
		TOptional<double> DropAt;
	};

	/** Lends ENet's one clock, and its callback with no argument of ours, to this transport. */
	struct FServiceScope
	{
		explicit FServiceScope(FEnetTransport& Transport)
		{
			Serviced = &Transport;
			enet_time_set(Transport.GetEnetTime());
		}
		~FServiceScope() { enet_time_set(Outside); }
		UE_NONCOPYABLE(FServiceScope)

		const enet_uint32 Outside = enet_time_get();
	};

	enet_uint32 GetEnetTime() const
	{
		return static_cast<enet_uint32>(static_cast<uint64>(Network.Time * 1000) + 1000);
	}

	static int Intercept(ENetHost* Host, ENetEvent* /*Event*/)
	{
		ENetAddress& From = Host->receivedAddress;
		if (From.host != Serviced->Self.host || From.port != Serviced->Self.port)
		{
			return Serviced->Network.Take(
				{Host->receivedData, static_cast<int32>(Host->receivedDataLength)}, From.host, From.port);
		}
		const TOptional<FBadNetwork::FDatagram> Late = Serviced->Network.Release();
		if (Late)
		{
			From = {Late->Host, Late->Port};
			// ENet reads past the end of a short command, so the datagram goes back in the buffer that it came from.
			std::memcpy(Host->receivedData, Late->Bytes.GetData(), Late->Bytes.Num());
			Host->receivedDataLength = Late->Bytes.Num();
		}
		return Late ? 0 : 1;
	}

	void Tend(ENetPeer& Peer, FPeerState& State, double Timeout)
	{
		if (Peer.state == ENET_PEER_STATE_DISCONNECTED)
		{
			State.DropAt.Reset();
			return;
		}
		if (State.DropAt && Network.Time > *State.DropAt)
		{
			enet_peer_reset(&Peer);
			State.DropAt.Reset();
			return;
		}
		// One that never answers our first answer must not keep its place for long.
		const bool bHalfOpen = Peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
		const auto Limit =
			static_cast<enet_uint32>(FMath::Clamp(Timeout, 0.001, bHalfOpen ? LingerSeconds : 1e4) * 1000);
		enet_peer_timeout(&Peer, 0, Limit, Limit);

		// The session limits its own rate, so ENet should neither drop packets nor wait ever longer to send one again.
		Peer.packetThrottleDeceleration = Peer.state == ENET_PEER_STATE_CONNECTED ? 0 : Peer.packetThrottleDeceleration;
		const enet_uint32 Longest = Peer.roundTripTime + 4 * Peer.roundTripTimeVariance + 100;
		for (ENetListIterator It = enet_list_begin(&Peer.sentReliableCommands);
			It != enet_list_end(&Peer.sentReliableCommands); It = enet_list_next(It))
		{
			auto& Command = *reinterpret_cast<ENetOutgoingCommand*>(It);
			Command.roundTripTimeout = FMath::Min(Command.roundTripTimeout, Longest);
		}
		Peer.nextTimeout = GetEnetTime();
	}

	bool Translate(const ENetEvent& Event, FTransportEvent& OutEvent)
	{
		using enum FTransportEvent::EType;
		OutEvent = {Packet, static_cast<int32>(Event.peer - Host->peers), {}};
		if (Event.type == ENET_EVENT_TYPE_RECEIVE)
		{
			Received = Event.packet;
			OutEvent.Bytes = {Received->data, static_cast<int32>(Received->dataLength)};
		}
		else if (Event.type == ENET_EVENT_TYPE_CONNECT)
		{
			Peers[OutEvent.Peer].DropAt.Reset();
			OutEvent.Type = Connected;
		}
		else
		{
			OutEvent.Type = Event.data == 0 ? TimedOut : Left;
		}
		return !Peers[OutEvent.Peer].DropAt;
	}

	static inline FEnetTransport* Serviced = nullptr;

	ENetHost* Host;
	ENetAddress Self{};
	TArray<FPeerState> Peers;
	ENetPacket* Received = nullptr;
	FBadNetwork Network;
	int32 PollsLeft = 0;
};

TResult<ENetHost*> OpenEnetHost(const ENetAddress& Address, int32 MaxPeers)
{
	static const int Started = enet_initialize();
	ENetHost* Host = Started == 0 ? enet_host_create(&Address, MaxPeers, 1, 0, 0) : nullptr;
	return Host ? TResult<ENetHost*>(Host) : FStatus::Error(std::strerror(errno));
}
}

TResult<TUniquePtr<ITransport>> ITransport::Listen(const FString& Address, int32 Port, int32 MaxPeers)
{
	ENetAddress Local{ENET_HOST_ANY, static_cast<enet_uint16>(Port)};
	if (!Address.IsEmpty() && enet_address_set_host_ip(&Local, Address == "localhost" ? "127.0.0.1" : *Address) != 0)
	{
		return FStatus::Errorf("'%s' is no IPv4 address, such as 127.0.0.1", *Address);
	}
	const TResult<ENetHost*> Host =
		OpenEnetHost(Local, FMath::Clamp<int32>(MaxPeers, 1, ENET_PROTOCOL_MAXIMUM_PEER_ID));
	if (!Host)
	{
		return Host.GetStatus();
	}
	Host->maximumWaitingData = MaxPacketSize;
	return TUniquePtr<ITransport>(MakeUnique<FEnetTransport>(*Host));
}

TResult<TUniquePtr<ITransport>> ITransport::Connect(const FString& Host, int32 Port)
{
	ENetAddress Remote{ENET_HOST_ANY, static_cast<enet_uint16>(Port)};
	if (enet_address_set_host_ip(&Remote, *Host) != 0 && enet_address_set_host(&Remote, *Host) != 0)
	{
		return FStatus::Errorf("there is no host named '%s'", *Host);
	}
	const bool bIsLoopback = ENET_NET_TO_HOST_32(Remote.host) >> 24 == 127;
	const TResult<ENetHost*> Client = OpenEnetHost({bIsLoopback ? Remote.host : ENET_HOST_ANY, 0}, 1);
	if (!Client)
	{
		return Client.GetStatus();
	}
	enet_host_connect(*Client, &Remote, 1, 0);
	return TUniquePtr<ITransport>(MakeUnique<FEnetTransport>(*Client));
}
}
#endif
