#pragma once

#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

#include <filesystem>
#include <string>

/** An empty directory for one test, removed afterwards with all that it holds. */
struct FScratchDirectory
{
	FScratchDirectory() { check(IFileManager::Get().MakeDirectory(*Root)); }
	~FScratchDirectory() { IFileManager::Get().DeleteDirectory(*Root, false, true); }
	UE_NONCOPYABLE(FScratchDirectory)

	/** Writes the bytes as they are, and returns the file's path. */
	FString Write(FStringView Name, FStringView Bytes) const // NOLINT(modernize-use-nodiscard)
	{
		FFileHelper::SaveTextAtomically(Root / Name, Bytes).Check();
		return Root / Name;
	}

	/** The file's bytes, or "<absent>". */
	[[nodiscard]] std::string Read(FStringView Name) const
	{
		const TResult<TArray<uint8>> Bytes = FFileHelper::ReadBytes(Root / Name);
		return Bytes ? std::string(Bytes->GetData(), Bytes->GetData() + Bytes->Num()) : "<absent>";
	}

	FString Root = FPaths::CreateTempFilename(std::filesystem::temp_directory_path().c_str(), "zconstruct-", "");
};
