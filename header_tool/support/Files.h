#pragma once

#include "support/Text.h"

#include <optional>
#include <stdexcept>

namespace Zht
{
/** A fault that ends the run and has no place in a header, such as a folder that cannot be written. */
struct FFatalError : std::runtime_error
{
	using std::runtime_error::runtime_error;
};

std::optional<std::string> ReadFile(const std::string& Path);

/** Replaces the file in one step, so a reader never sees half of it. Makes its folder. Throws FFatalError. */
void WriteFile(const std::string& Path, std::string_view Text);

/** Leaves an unchanged file and its time alone, so nothing that depends on it is rebuilt. */
void WriteFileIfChanged(const std::string& Path, std::string_view Text);

/** Throws FFatalError. */
void WriteStandardOutput(std::string_view Text);

/** Keeps other processes out of a piece of work until it is destroyed. Waits for its turn. */
class FFileLock
{
public:
	explicit FFileLock(const std::string& Path);
	~FFileLock();
	FFileLock(const FFileLock&) = delete;
	FFileLock& operator=(const FFileLock&) = delete;

	/** False if the folder cannot be written. */
	[[nodiscard]] bool IsHeld() const { return Descriptor >= 0; }
	[[nodiscard]] bool HadToWait() const { return bWaited; }

private:
	int Descriptor = -1;
	bool bWaited = false;
};

void RemoveFile(const std::string& Path);
bool IsFile(const std::string& Path);
bool IsFolder(const std::string& Path);

/** The files directly in Folder, sorted. */
FStrings ListFiles(const std::string& Folder);

/** Changes whenever the file does. Empty if there is no such file. */
std::string GetFileStamp(const std::string& Path);

/** The one absolute spelling of a path, with links followed, so that files can be compared by name. */
std::string CanonicalPath(const std::string& Path);

std::string MakeRelative(const std::string& Path, const std::string& Folder);
std::string GetFolder(std::string_view Path);
std::string GetFileName(std::string_view Path);

/** The file's name without its last extension. */
std::string GetStem(std::string_view Path);

std::string GetExecutablePath();
}
