#include "support/Files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace Zht
{
namespace
{
void MakeFolderFor(const std::string& Path)
{
	std::error_code Ignored;
	std::filesystem::create_directories(GetFolder(Path), Ignored);
}
}

std::optional<std::string> ReadFile(const std::string& Path)
{
	std::FILE* File = std::fopen(Path.c_str(), "rb");
	if (!File)
	{
		return std::nullopt;
	}
	std::string Text;
	char Buffer[16384];
	while (const size_t Count = std::fread(Buffer, 1, sizeof(Buffer), File))
	{
		Text.append(Buffer, Count);
	}
	const bool bFailed = std::ferror(File) != 0;
	std::fclose(File);
	return bFailed ? std::nullopt : std::optional(std::move(Text));
}

void WriteFile(const std::string& Path, std::string_view Text)
{
	MakeFolderFor(Path);
	const std::string Temporary = fmt::format("{}.{}.tmp", Path, getpid());
	std::FILE* File = std::fopen(Temporary.c_str(), "wb");
	const bool bWritten = File && (Text.empty() || std::fwrite(Text.data(), Text.size(), 1, File) == 1);
	const bool bClosed = File && std::fclose(File) == 0;
	if (!bWritten || !bClosed || std::rename(Temporary.c_str(), Path.c_str()) != 0)
	{
		const std::string Reason = std::strerror(errno);
		RemoveFile(Temporary);
		throw FFatalError(fmt::format("cannot write '{}': {}", Path, Reason));
	}
}

void WriteFileIfChanged(const std::string& Path, std::string_view Text)
{
	if (ReadFile(Path) != Text)
	{
		WriteFile(Path, Text);
	}
}

void WriteStandardOutput(std::string_view Text)
{
	if (std::fwrite(Text.data(), 1, Text.size(), stdout) != Text.size() || std::fflush(stdout) != 0)
	{
		throw FFatalError(fmt::format("cannot write the output: {}", std::strerror(errno)));
	}
}

FFileLock::FFileLock(const std::string& Path)
{
	MakeFolderFor(Path);
	Descriptor = open(Path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
	bWaited = IsHeld() && flock(Descriptor, LOCK_EX | LOCK_NB) != 0;
	if (bWaited)
	{
		flock(Descriptor, LOCK_EX);
	}
}

FFileLock::~FFileLock()
{
	if (IsHeld())
	{
		close(Descriptor);
	}
}

void RemoveFile(const std::string& Path)
{
	std::remove(Path.c_str());
}

bool IsFile(const std::string& Path)
{
	struct stat Status = {};
	return stat(Path.c_str(), &Status) == 0 && S_ISREG(Status.st_mode);
}

bool IsFolder(const std::string& Path)
{
	struct stat Status = {};
	return stat(Path.c_str(), &Status) == 0 && S_ISDIR(Status.st_mode);
}

FStrings ListFiles(const std::string& Folder)
{
	FStrings Paths;
	std::error_code Ignored;
	for (const auto& Entry : std::filesystem::directory_iterator(Folder, Ignored))
	{
		if (Entry.is_regular_file(Ignored))
		{
			Paths.push_back(Entry.path().string());
		}
	}
	std::sort(Paths.begin(), Paths.end());
	return Paths;
}

std::string GetFileStamp(const std::string& Path)
{
	struct stat Status = {};
	if (stat(Path.c_str(), &Status) != 0)
	{
		return {};
	}
	return fmt::format("{}.{}:{}", Status.st_mtim.tv_sec, Status.st_mtim.tv_nsec, Status.st_size);
}

std::string CanonicalPath(const std::string& Path)
{
	if (char* Resolved = realpath(Path.c_str(), nullptr))
	{
		std::string Result = Resolved;
		std::free(Resolved);
		return Result;
	}
	std::error_code Error;
	const std::filesystem::path Result =
		std::filesystem::weakly_canonical(std::filesystem::absolute(Path, Error), Error);
	return Error ? Path : Result.string();
}

std::string MakeRelative(const std::string& Path, const std::string& Folder)
{
	// std::filesystem does this too, but takes longer over a module's headers than parsing the edited one does.
	std::string Common = Folder + '/';
	std::string Result;
	while (Common.size() > 1 && !Path.starts_with(Common))
	{
		Common.resize(Common.rfind('/', Common.size() - 2) + 1);
		Result += "../";
	}
	return Result.append(Path, Common.size());
}

std::string GetFolder(std::string_view Path)
{
	const size_t Slash = Path.rfind('/');
	return Slash == std::string_view::npos ? "." : std::string(Path.substr(0, Slash));
}

std::string GetFileName(std::string_view Path)
{
	return std::string(Path.substr(Path.rfind('/') + 1));
}

std::string GetStem(std::string_view Path)
{
	const std::string Name = GetFileName(Path);
	return Name.substr(0, Name.rfind('.'));
}

std::string GetExecutablePath()
{
	return CanonicalPath("/proc/self/exe");
}
}
