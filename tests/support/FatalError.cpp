#include "FatalError.h"

#include <csignal>
#include <cstdio>
#include <stdexcept>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

std::string FatalErrorOf(const std::function<void()>& Body)
{
	int Pipe[2];
	std::fflush(nullptr);
	const pid_t Child = pipe(Pipe) == 0 ? fork() : -1;
	if (Child < 0)
	{
		throw std::runtime_error("cannot start a child process");
	}
	if (Child == 0)
	{
		// Catch2's handler would report the expected abort as a failed test.
		std::signal(SIGABRT, SIG_DFL);
		const rlimit NoCoreFile{0, 0};
		setrlimit(RLIMIT_CORE, &NoCoreFile);
		dup2(Pipe[1], STDOUT_FILENO);
		dup2(Pipe[1], STDERR_FILENO);
		Body();
		_exit(0);
	}

	close(Pipe[1]);
	std::string Output;
	char Buffer[4096];
	for (ssize_t Count = 0; (Count = read(Pipe[0], Buffer, sizeof(Buffer))) > 0;)
	{
		Output.append(Buffer, static_cast<size_t>(Count));
	}
	close(Pipe[0]);

	int Status = 0;
	waitpid(Child, &Status, 0);
	return WIFEXITED(Status) && WEXITSTATUS(Status) == 0 ? std::string() : Output;
}
