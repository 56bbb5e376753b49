// The novel-player of an exported game. It is linked statically, and starts the real player with the loader and the
// libraries that were exported with it, so that the machine needs none of its own.

#include <sys/auxv.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

int main(int NumArguments, char** Arguments)
{
	char Self[PATH_MAX];
	if (!realpath(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), Self))
	{
		std::perror("novel-player: cannot find its own folder");
		return 1;
	}
	*std::strrchr(Self, '/') = '\0';
	setenv("NOVEL_GAME_FOLDER", Self[0] ? Self : "/", 1);

	const std::string Runtime = std::string(Self) + "/runtime";
	const std::string Loader = Runtime + "/loader";
	const std::string Player = Runtime + "/player";
	// The loader expands $ORIGIN, which serves where a colon in the folder's own name would split it.
	std::vector<const char*> Command = {Loader.c_str(), "--library-path", "$ORIGIN", Player.c_str()};
	Command.insert(Command.end(), Arguments + 1, Arguments + NumArguments + 1);
	execv(Loader.c_str(), const_cast<char**>(Command.data()));
	std::fprintf(stderr, "novel-player: cannot run %s: %s. Keep the game's folder whole.\n", Loader.c_str(),
		std::strerror(errno));
	return 1;
}
