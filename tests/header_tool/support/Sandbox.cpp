#include "Sandbox.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sys/wait.h>
#include <unistd.h>

namespace
{
std::string ReadWhole(const std::filesystem::path& Path)
{
	std::ifstream File(Path, std::ios::binary);
	return {std::istreambuf_iterator<char>(File), std::istreambuf_iterator<char>()};
}

std::map<std::string, std::string> ReadTree(const std::filesystem::path& Root)
{
	std::map<std::string, std::string> Files;
	std::error_code Missing;
	for (const auto& Entry : std::filesystem::recursive_directory_iterator(Root, Missing))
	{
		if (Entry.is_regular_file())
		{
			Files[Entry.path().lexically_relative(Root).string()] = ReadWhole(Entry.path());
		}
	}
	return Files;
}

std::string QuoteForShell(std::string_view Word)
{
	std::string Quoted = " '";
	for (const char Character : Word)
	{
		Quoted += Character == '\'' ? std::string("'\\''") : std::string(1, Character);
	}
	return Quoted + "'";
}
}

FSandbox::FSandbox()
{
	static int Count = 0;
	Folder = SCRATCH_FOLDER "/" + std::to_string(getpid()) + "-" + std::to_string(++Count);
	std::filesystem::create_directories(Folder);
}

FSandbox::~FSandbox()
{
	std::error_code Ignored;
	std::filesystem::remove_all(Folder, Ignored);
}

void FSandbox::Write(const std::string& Name, std::string_view Text) const
{
	const std::filesystem::path Path = Folder + "/" + Name;
	std::filesystem::create_directories(Path.parent_path());
	std::ofstream(Path, std::ios::binary) << Text;
}

void FSandbox::WriteHeader(const std::string& Name, std::string_view Body) const
{
	const std::string Stem = std::filesystem::path(Name).stem().string();
	Write(Name, "#pragma once\n#include \"" + Stem + ".generated.h\"\n" + std::string(Body) + "\n");
}

std::string FSandbox::Read(const std::string& Name) const
{
	return ReadWhole(Folder + "/" + Name);
}

void FSandbox::Remove(const std::string& Name) const
{
	std::filesystem::remove_all(Folder + "/" + Name);
}

std::map<std::string, std::string> FSandbox::ReadFolder(const std::string& Name) const
{
	return ReadTree(Folder + "/" + Name);
}

long long FSandbox::GetWriteTime(const std::string& Name) const
{
	return std::filesystem::last_write_time(Folder + "/" + Name).time_since_epoch().count();
}

FZhtResult FSandbox::Run(const std::vector<std::string>& Arguments) const
{
	// The sandboxes share one cache, so the core headers are precompiled once.
	std::string Command = "cd" + QuoteForShell(Folder) + " && XDG_CACHE_HOME=" + QuoteForShell(SCRATCH_FOLDER).substr(1)
		+ QuoteForShell(ZHT_PATH);
	for (const std::string& Argument : Arguments)
	{
		Command += QuoteForShell(Argument);
	}
	const int Status = std::system((Command + " >.output 2>.errors").c_str());
	return {WIFEXITED(Status) ? WEXITSTATUS(Status) : -1, Read(".output"), Read(".errors")};
}

std::string FSandbox::ReadProjectFile(const std::string& Name)
{
	return ReadWhole(PROJECT_FOLDER "/" + Name);
}

std::map<std::string, std::string> FSandbox::ReadProjectFolder(const std::string& Name)
{
	return ReadTree(PROJECT_FOLDER "/" + Name);
}
