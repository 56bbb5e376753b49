#include "NovelPlayer.h"

int main(int NumArguments, char** Arguments)
{
	return RunNovelPlayer(NumArguments, Arguments);
}
