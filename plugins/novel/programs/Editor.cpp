#include "NovelEditor.h"

int main(int NumArguments, char** Arguments)
{
	return RunNovelEditor(NumArguments, Arguments);
}
