#pragma once

#include "Arena.h"
#include "Misc/CommandLine.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"
#include "UObject/ObjectConfig.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

#include <optional>

#define FIGHTER "[/Script/Arena.Fighter]\n"
#define KNIGHT "[/Script/Arena.Knight]\n"
#define SHAPES "[/Script/Arena.Shapes]\n"
#define RULES "[/Script/Arena.Rules]\n"

inline constexpr const char* DefaultGame = "Config/DefaultGame.ini";
inline constexpr const char* PlatformGame = "Config/Linux/LinuxGame.ini";
inline constexpr const char* SavedGame = "Saved/Config/Linux/Game.ini";

/** A project in a scratch directory. Write its files, then Start, and Start again to see what a new run sees. */
struct FConfigFixture : FScratchDirectory
{
	FConfigFixture()
	{
		FPaths::SetProjectDir(Root);
		GLog->SetTerminalVerbosity(ELogVerbosity::NoLogging);
	}

	~FConfigFixture()
	{
		System.reset();
		GLog->SetTerminalVerbosity(ELogVerbosity::Display);
		FCommandLine::Set("");
		FPaths::SetProjectDir("");
	}

	void Start(const char* CommandLine = "")
	{
		System.reset();
		FCommandLine::Set(CommandLine);
		System.emplace();
	}

	void StartWith(FStringView DefaultGameText)
	{
		Write(DefaultGame, DefaultGameText);
		Start();
	}

	/** One a line, with paths relative to the project. */
	[[nodiscard]] std::string Problems() const
	{
		return *FString::Join(GConfig->GetProblems(), "\n").Replace(Root + "/", "");
	}

	[[nodiscard]] std::string Places(const TArray<FIniEntry>& Entries) const
	{
		return *FString::JoinBy(Entries, " ", &FIniEntry::GetPlace).Replace(Root + "/", "");
	}

	std::optional<FObjectSystem> System;
};

/** Every property of an object as "Name=Value" lines. */
inline std::string DescribeValues(const UObject* Object)
{
	FString Text;
	for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
	{
		for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
		{
			Text += Property->GetName() + "=";
			Property->ExportText_InContainer(Index, Text, Object, nullptr, nullptr, PPF_Delimited);
			Text += "\n";
		}
	}
	return *Text;
}
