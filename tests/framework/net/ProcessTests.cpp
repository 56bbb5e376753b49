#include "TestFramework.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace
{
/** The game as a process of its own, which never outlives this one. */
class FGameProcess
{
public:
	FGameProcess(const std::string& URL, std::vector<const char*> Arguments)
	{
		Arguments.insert(
			Arguments.begin(), {GAME_PROGRAM, URL.c_str(), "-Port=0", "-MultiHome=127.0.0.1", "-PktLag=75"});
		Arguments.push_back(nullptr);
		int Ends[2];
		REQUIRE(pipe2(Ends, O_CLOEXEC) == 0);
		Id = fork();
		if (Id == 0)
		{
			prctl(PR_SET_PDEATHSIG, SIGKILL);
			dup2(Ends[1], STDOUT_FILENO);
			dup2(Ends[1], STDERR_FILENO);
			execv(GAME_PROGRAM, const_cast<char**>(Arguments.data()));
			_exit(127);
		}
		close(Ends[1]);
		Pipe = Ends[0];
		REQUIRE(Id > 0);
	}

	FGameProcess(const FGameProcess&) = delete;
	FGameProcess& operator=(const FGameProcess&) = delete;
	~FGameProcess()
	{
		Stop(SIGKILL);
		close(Pipe);
	}

	/** Waits until it has printed the text, and returns what followed. */
	std::string Expect(const std::string& Text)
	{
		constexpr int Patience = 60000;
		char Buffer[4096];
		for (pollfd Wait{Pipe, POLLIN, 0}; Output.find(Text) == std::string::npos && poll(&Wait, 1, Patience) > 0;)
		{
			const ssize_t Count = read(Pipe, Buffer, sizeof(Buffer));
			if (Count <= 0)
			{
				break;
			}
			Output.append(Buffer, Count);
		}
		INFO("It printed:\n" << Output << "and not: " << Text);
		REQUIRE(Output.find(Text) != std::string::npos);
		return Output.substr(Output.find(Text) + Text.size());
	}

	std::string GetAddress() { return "127.0.0.1:" + std::to_string(std::stoi(Expect("Port "))); }

	/** Returns its wait status. */
	int Stop(int Signal)
	{
		int Status = -1;
		if (Id > 0)
		{
			kill(Id, Signal);
			waitpid(Id, &Status, 0);
			Id = 0;
		}
		return Status;
	}

private:
	pid_t Id = 0;
	int Pipe = -1;
	std::string Output;
};
}

TEST_CASE("Separate processes play a match over a bad network, and a killed client is logged out and collected")
{
	FGameProcess Server("/Engine/Maps/Entry?game=MatchMode",
		{"-Server", "-PktLoss=20", "-ini:Engine:[/Script/Engine.NetDriver]:ConnectionTimeout=6"});
	FGameProcess Ada(Server.GetAddress() + "?Name=Ada", {"-PktLoss=20"});
	FGameProcess Bob(Server.GetAddress() + "?Name=Bob", {"-PktLoss=20"});
	for (FGameProcess* Machine : {&Server, &Ada, &Bob})
	{
		Machine->Expect("WaitingPostMatch with 2 players: Ada 40, Bob 40");
	}
	Ada.Expect("Heard all");
	Bob.Expect("Heard all");

	Bob.Stop(SIGKILL);
	Server.Expect("Logout Bob");
	Server.Expect("Collected");
	Ada.Expect("WaitingPostMatch with 1 players: Ada 40, Bob 40");
	CHECK(Ada.Stop(SIGTERM) == 0);
	CHECK(Server.Stop(SIGTERM) == 0);
}

#if WITH_BULLET
TEST_CASE("Between processes, with lag but no loss, a character on a level floor is never corrected")
{
	// A busy machine may stop either process for a while, which the server would take for a silent or a hasty client.
	FGameProcess Server("/Engine/Maps/Entry?game=JoggingMode",
		{"-Server", "-ini:Game:[/Script/Engine.GameNetworkManager]:MAXCLIENTUPDATEINTERVAL=60",
			"-ini:Game:[/Script/Engine.GameNetworkManager]:MovementTimeDiscrepancyMaxTimeMargin=60"});
	FGameProcess Ada(Server.GetAddress(), {});
	Server.Expect("Landing 3 ");
	Ada.Expect("Landing 4 after 0 corrections.");
}
#endif
