// zpak prints, checks, compares and converts saved graphs and packages. It needs none of the classes that wrote them.

#include "Misc/FileHelper.h"
#include "Serialization/SavedFile.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace
{
/** As diff has them. */
enum EExitCode : int
{
	Success = 0,
	FilesDiffer = 1,
	Trouble = 2,
};

EExitCode Complain(const FString& Error)
{
	std::fprintf(stderr, "zpak: %s\n", *Error);
	return Trouble;
}

TResult<FString> ReadAsJson(FStringView Path)
{
	const TResult<TArray<uint8>> Bytes = FFileHelper::ReadBytes(Path);
	return Bytes ? FSavedFile::ToJson(*Bytes, Path) : Bytes.GetStatus();
}

EExitCode Print(FStringView Path)
{
	const TResult<FString> Json = ReadAsJson(Path);
	if (!Json)
	{
		return Complain(Json.GetError());
	}
	std::fputs(**Json, stdout);
	return Success;
}

EExitCode Check(const std::string& Path)
{
	const TResult<TArray<uint8>> Bytes = FFileHelper::ReadBytes(Path);
	const TResult<int32> Count = Bytes ? FSavedFile::Check(*Bytes, Path) : Bytes.GetStatus();
	if (!Count)
	{
		return Complain(Count.GetError());
	}
	std::printf("%s: ok, %s, %d object%s\n", Path.c_str(),
		FSavedFile::GetFormat(*Bytes) == ESaveFormat::Json ? "JSON" : "binary", *Count, *Count == 1 ? "" : "s");
	return Success;
}

EExitCode Compare(FStringView LeftPath, FStringView RightPath)
{
	const TResult<TArray<uint8>> Left = FFileHelper::ReadBytes(LeftPath);
	const TResult<TArray<uint8>> Right = FFileHelper::ReadBytes(RightPath);
	if (!Left || !Right)
	{
		return Complain(Left ? Right.GetError() : Left.GetError());
	}
	const TResult<TArray<FString>> Lines = FSavedFile::Compare(*Left, LeftPath, *Right, RightPath);
	if (!Lines)
	{
		return Complain(Lines.GetError());
	}
	for (const FString& Line : *Lines)
	{
		std::puts(*Line);
	}
	return Lines->IsEmpty() ? Success : FilesDiffer;
}

FStatus Convert(FStringView From, FStringView To, bool bToJson)
{
	if (bToJson)
	{
		const TResult<FString> Json = ReadAsJson(From);
		return Json ? FFileHelper::SaveTextAtomically(To, *Json) : Json.GetStatus();
	}
	const TResult<TArray<uint8>> Bytes = FFileHelper::ReadBytes(From);
	const TResult<TArray<uint8>> Binary = Bytes ? FSavedFile::ToBinary(*Bytes, From) : Bytes;
	return Binary ? FFileHelper::SaveAtomically(To, *Binary) : Binary.GetStatus();
}

int Run(int NumArguments, char** Arguments)
{
	CLI::App App("Works on ZConstruct's saved graphs and packages, binary or JSON, without their classes.", "zpak");
	App.set_version_flag("--version", ZPAK_VERSION);
	App.footer("The exit code is 0 for success, 1 if the files differ, and 2 for an error.");
	App.require_subcommand(1);
	App.failure_message(CLI::FailureMessage::help);

	std::string First;
	std::string Second;
	std::string Form;
	std::vector<std::string> Paths;
	CLI::App* PrintCommand = App.add_subcommand("print", "Print a file as JSON");
	PrintCommand->add_option("file", First)->required();
	CLI::App* CheckCommand = App.add_subcommand("check", "Check the syntax, checksum and object list of files");
	CheckCommand->add_option("files", Paths)->required();
	CLI::App* CompareCommand = App.add_subcommand("compare", "List the values that differ between two files");
	CompareCommand->alias("diff");
	CompareCommand->add_option("old", First)->required();
	CompareCommand->add_option("new", Second)->required();
	CLI::App* ConvertCommand = App.add_subcommand("convert", "Write a file in the other form");
	ConvertCommand->add_option("input", First)->required();
	ConvertCommand->add_option("output", Second, "JSON if its name ends in .json, and otherwise binary")->required();
	ConvertCommand->add_option("--to", Form, "The form, whatever the name")->check(CLI::IsMember({"json", "binary"}));
	try
	{
		App.parse(NumArguments, Arguments);
	}
	catch (const CLI::ParseError& Error)
	{
		return App.exit(Error) == 0 ? Success : Trouble;
	}

	if (*ConvertCommand)
	{
		const FStatus Status =
			Convert(First, Second, Form.empty() ? FStringView(Second).EndsWith(".json") : Form == "json");
		return Status ? Success : Complain(Status.GetError());
	}
	EExitCode Code = *PrintCommand ? Print(First) : *CompareCommand ? Compare(First, Second) : Success;
	for (const std::string& Path : Paths)
	{
		Code = Check(Path) == Success ? Code : Trouble;
	}
	return Code;
}
}

int main(int NumArguments, char** Arguments)
{
	const int Code = Run(NumArguments, Arguments);
	return std::fflush(stdout) == 0 && !std::ferror(stdout) ? Code : Complain("cannot write to standard output");
}
