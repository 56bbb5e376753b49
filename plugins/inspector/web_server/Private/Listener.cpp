#include "Listener.h"

#include "Connection.h"

namespace ZConstruct::Web
{
static FString ToFString(const std::string& Text)
{
	return {static_cast<int32>(Text.size()), Text.data()};
}

static FWebRequest ConvertRequest(const httplib::Request& Given)
{
	FWebRequest Request;
	Request.Method = ToFString(Given.method);
	Request.Path = ToFString(Given.path);
	for (const auto& [Name, Value] : Given.params)
	{
		Request.Parameters.Add(ToFString(Name), ToFString(Value));
	}
	// Joined, so that a guard never judges just one of two.
	for (const auto& [Name, Value] : Given.headers)
	{
		FString& All = Request.Headers.FindOrAdd(ToFString(Name));
		All += (All.IsEmpty() ? "" : ", ") + ToFString(Value);
	}
	return Request;
}

class FListener final : public IListener, public httplib::Server
{
public:
	FListener(int32 NumThreads, FAnswer InAnswer)
		: Answer(MoveTemp(InAnswer))
	{
		new_task_queue = [NumThreads] { return new httplib::ThreadPool(NumThreads); };
		set_tcp_nodelay(true);
		// The default is SO_REUSEPORT, under which two programs would share a port.
		set_socket_options(
			[](socket_t Socket)
			{
				const int On = 1;
				setsockopt(Socket, SOL_SOCKET, SO_REUSEADDR, &On, sizeof(On));
			});
		set_default_headers({
			{"Cache-Control", "no-store"},
			{"Content-Security-Policy",
				"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
				"media-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
			{"Cross-Origin-Resource-Policy", "same-origin"},
			{"Referrer-Policy", "same-origin"},
			{"X-Content-Type-Options", "nosniff"},
		});
		set_pre_routing_handler(
			[this](const httplib::Request& Request, httplib::Response& Response)
			{
				Respond(Request, Response);
				return HandlerResponse::Handled;
			});
	}

	~FListener() override
	{
		bStopping = true;
		if (Thread.joinable())
		{
			// stop does nothing until the thread is in its loop.
			while (!is_running() && !bHasEnded)
			{
				std::this_thread::yield();
			}
			stop();
			Thread.join();
		}
	}

	FStatus Listen(const FString& Address, int32 WantedPort)
	{
		errno = 0;
		Port = WantedPort == 0 ? bind_to_any_port(*Address) : (bind_to_port(*Address, WantedPort) ? WantedPort : -1);
		if (Port < 0)
		{
			return FStatus::Errorf("cannot listen on port %d of %s: %s", WantedPort, *Address,
				errno == 0 ? "there is no such address" : std::strerror(errno));
		}
		// cpp-httplib's backlog of 5 is less than one browser opens at a time.
		::listen(svr_sock_, SOMAXCONN);

		// The threads inherit this mask, which leaves the program's signals to its own threads.
		sigset_t Blocked;
		sigset_t Before;
		sigfillset(&Blocked);
		for (const int Fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
		{
			sigdelset(&Blocked, Fault);
		}
		pthread_sigmask(SIG_BLOCK, &Blocked, &Before);
		Thread = std::thread(
			[this]
			{
				listen_after_bind();
				bHasEnded = true;
			});
		pthread_sigmask(SIG_SETMASK, &Before, nullptr);
		return {};
	}

	int32 GetPort() const override { return Port; }

private:
	bool process_and_close_socket(socket_t Socket) override
	{
		FConnection Connection(Socket, bStopping);
		CurrentConnection = &Connection;
		const bool bAnswered = ProcessOneRequest(*this, Connection);
		CurrentConnection = nullptr;
		return bAnswered;
	}

	/** A template, since later versions of cpp-httplib also take the addresses of both ends. */
	template <class TSelf>
	static bool ProcessOneRequest(TSelf& Self, httplib::Stream& Stream)
	{
		const std::function<void(httplib::Request&)> AskForPlainAnswer = [](httplib::Request& Request)
		{
			Request.ranges.clear();
			Request.headers.erase("Accept-Encoding");
		};
		bool bClosed = false;
		if constexpr (requires { Self.process_request(Stream, true, bClosed, AskForPlainAnswer); })
		{
			return Self.process_request(Stream, true, bClosed, AskForPlainAnswer);
		}
		else
		{
			return Self.process_request(Stream, "", 0, "", 0, true, bClosed, AskForPlainAnswer);
		}
	}

	static bool ReadBody(int32 Length, TArray<uint8>& OutBody)
	{
		CurrentConnection->AllowTransferOf(Length);
		OutBody.SetNumUninitialized(Length);
		for (int32 Filled = 0; Filled < Length;)
		{
			const ssize_t Count = CurrentConnection->read(reinterpret_cast<char*>(&OutBody[Filled]), Length - Filled);
			if (Count <= 0)
			{
				return false;
			}
			Filled += static_cast<int32>(Count);
		}
		return true;
	}

	void Respond(const httplib::Request& Given, httplib::Response& Response) const
	{
		FWebRequest Request = ConvertRequest(Given);
		const FWebResponse Made =
			Answer(Request, [](int32 Length, TArray<uint8>& Out) { return ReadBody(Length, Out); });
		Response.status = Made.Status;
		for (const auto& [Name, Value] : Made.Headers)
		{
			Response.headers.erase(*Name);
			Response.set_header(*Name, *Value);
		}
		Response.set_content(Made.Body.IsEmpty() ? "" : reinterpret_cast<const char*>(Made.Body.GetData()),
			Made.Body.Num(), *Made.ContentType);
		CurrentConnection->AllowTransferOf(Made.Body.Num());
	}

	static inline thread_local FConnection* CurrentConnection = nullptr;

	FAnswer Answer;
	std::thread Thread;
	std::atomic<bool> bStopping = false;
	std::atomic<bool> bHasEnded = false;
	int32 Port = 0;
};

TResult<TUniquePtr<IListener>> IListener::Start(const FWebServerOptions& Options, FAnswer Answer)
{
	TUniquePtr<FListener> Listener = MakeUnique<FListener>(Options.NumThreads, MoveTemp(Answer));
	if (FStatus Status = Listener->Listen(Options.Address, Options.Port); !Status)
	{
		return Status;
	}
	return TUniquePtr<IListener>(MoveTemp(Listener));
}
}
