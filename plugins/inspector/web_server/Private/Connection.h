#pragma once

#include "HAL/PlatformTime.h"

#include <httplib.h>
#include <poll.h>

namespace ZConstruct::Web
{
/**
 * One accepted socket, with a limit on the bytes and the time that its request may take.
 * cpp-httplib's own stream would read a head of any size, for as long as it keeps coming.
 */
class FConnection final : public httplib::Stream
{
public:
	UE_NONCOPYABLE(FConnection)
	FConnection(socket_t InSocket, const std::atomic<bool>& bInStopping)
		: Socket(InSocket)
		, bStopping(bInStopping)
	{
		AllowTransferOf(MaxHeadBytes);
	}

	// Closing over unread bytes would reset the connection, and the client would lose the refusal.
	~FConnection() override
	{
		shutdown(Socket, SHUT_WR);
		Deadline = FPlatformTime::Seconds() + 1;
		while (WaitFor(POLLIN) && recv(Socket, Buffer, sizeof(Buffer), 0) > 0)
		{
		}
		close(Socket);
	}

	/** Sets how much more may be read, and a deadline to suit. */
	void AllowTransferOf(SIZE_T Bytes)
	{
		BytesLeft = Bytes;
		Deadline = FPlatformTime::Seconds() + GraceSeconds + static_cast<double>(Bytes) / SlowestBytesPerSecond;
	}

	bool is_readable() const override { return Next < End || WaitFor(POLLIN); }
	bool is_writable() const override { return WaitFor(POLLOUT); }
	void get_remote_ip_and_port(std::string& /*Address*/, int& /*Port*/) const override {}
	void get_local_ip_and_port(std::string& /*Address*/, int& /*Port*/) const override {}
	socket_t socket() const override { return Socket; }

	ssize_t read(char* Data, size_t Size) override
	{
		if (BytesLeft == 0 || !is_readable())
		{
			return -1;
		}
		if (Next == End)
		{
			const ssize_t Received = recv(Socket, Buffer, sizeof(Buffer), 0);
			if (Received <= 0)
			{
				return Received;
			}
			Next = 0;
			End = Received;
		}
		const SIZE_T Count = std::min({Size, End - Next, BytesLeft});
		std::memcpy(Data, Buffer + Next, Count);
		Next += Count;
		BytesLeft -= Count;
		return static_cast<ssize_t>(Count);
	}

	ssize_t write(const char* Data, size_t Size) override
	{
		return is_writable() ? send(Socket, Data, Size, MSG_NOSIGNAL | MSG_DONTWAIT) : -1;
	}

private:
	static constexpr SIZE_T MaxHeadBytes = 32 << 10;
	static constexpr double GraceSeconds = 4;
	static constexpr double SlowestBytesPerSecond = 32 << 10;

	bool WaitFor(short Event) const
	{
		pollfd Wanted{Socket, Event, 0};
		while (FPlatformTime::Seconds() < Deadline)
		{
			const bool bReady = poll(&Wanted, 1, 50) > 0;
			if (bReady || bStopping)
			{
				return bReady;
			}
		}
		return false;
	}

	socket_t Socket;
	const std::atomic<bool>& bStopping;
	double Deadline = 0;
	SIZE_T BytesLeft = 0;
	SIZE_T Next = 0;
	SIZE_T End = 0;
	char Buffer[16 << 10] = {};
};
}
