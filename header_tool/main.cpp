#include "driver/Commands.h"
#include "emit/Emit.h"
#include "support/Files.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <cstdlib>
#include <fmt/core.h>

namespace
{
using namespace Zht;

constexpr int InputErrorStatus = 1;
constexpr int UsageErrorStatus = 2;

/** The words of the command line, with each @file replaced by its lines. */
FStrings ExpandArguments(int Count, char** Values)
{
	FStrings Arguments;
	for (int Index = 1; Index < Count; ++Index)
	{
		const std::string Argument = Values[Index];
		if (!Argument.starts_with('@'))
		{
			Arguments.push_back(Argument);
			continue;
		}
		const std::optional<std::string> Text = ReadFile(Argument.substr(1));
		if (!Text)
		{
			throw FFatalError(fmt::format("cannot read the argument file '{}'", Argument.substr(1)));
		}
		for (const std::string_view Line :
			Split(std::string_view(*Text).substr(Text->starts_with("\xEF\xBB\xBF") ? 3 : 0), '\n'))
		{
			// CMake's way to keep an option and its value together.
			const bool bSeveral = Line.starts_with("SHELL:");
			const FStrings Words =
				bSeveral ? CLI::detail::split_up(std::string(Line.substr(6))) : FStrings{std::string(Trim(Line))};
			std::copy_if(Words.begin(), Words.end(), std::back_inserter(Arguments),
				[](const std::string& Word) { return !Word.empty(); });
		}
	}
	return Arguments;
}

std::string GetUserCacheFolder()
{
	const char* Cache = std::getenv("XDG_CACHE_HOME");
	const char* Home = std::getenv("HOME");
	return Cache && *Cache ? fmt::format("{}/zconstruct", Cache)
		: Home && *Home    ? fmt::format("{}/.cache/zconstruct", Home)
						   : "";
}

void AddCommonOptions(CLI::App& Command, FCommonOptions& Options, FStrings& CompilerArguments)
{
	const auto AddRepeated = [&](const std::string& Name, const std::string& Type, const std::string& Help)
	{
		const auto Forward = [Name, &CompilerArguments](const FStrings& Values)
		{
			for (const std::string& Value : Values)
			{
				CompilerArguments.push_back(Name + Value);
			}
		};
		Command.add_option_function<FStrings>(Name, Forward, Help)->type_name(Type)->allow_extra_args(false);
	};
	Command.add_option("headers", Options.Headers, "The headers to read")->type_name("FILE");
	AddRepeated("-I", "DIR", "Add a folder to the include path");
	AddRepeated("-D", "NAME[=VALUE]", "Define a macro");
	Command.add_option("--allow", Options.Allowed, "Leave out the warnings of this name")
		->type_name("NAME")
		->allow_extra_args(false);
	Command
		.add_option(
			"--cache", Options.CacheFolder, "Where to keep the precompiled core headers (default: ~/.cache/zconstruct)")
		->type_name("DIR");
	Command.footer(
		"Arguments after -- are read as a compiler's. @FILE stands for the lines of FILE, one argument each.");
}

void AddGenerateOptions(CLI::App& Command, FGenerateOptions& Options)
{
	const auto CheckName = [](const std::string& Name)
	{ return std::string(IsIdentifier(Name) ? "" : "a module's name must be a C++ identifier"); };
	Command.add_option("--module", Options.Module, "The module's name")
		->type_name("NAME")
		->required()
		->check(CheckName);
	Command.add_option("--output", Options.OutputFolder, "Gets Include/, Source/ and a depfile")
		->type_name("DIR")
		->required();
	Command.add_option("--source", Options.Sources, "Also read the reflected headers that this file includes")
		->type_name("FILE")
		->allow_extra_args(false);
	Command.add_option("--shards", Options.ShardCount, "How many source files to write")->check(CLI::Range(1U, 1024U));
	Command.add_option("--stamp", Options.StampPath, "The depfile's target, written last")->type_name("FILE");
	Command.add_option("--promised", Options.PromisedHeaders, "A generated header that must exist afterwards")
		->type_name("NAME")
		->allow_extra_args(false);
	Command.add_flag("--verbose", Options.bVerbose, "Say how many headers were parsed");
}

int Run(FStrings Arguments)
{
	const auto Separator = std::find(Arguments.begin(), Arguments.end(), "--");
	FStrings CompilerArguments(Separator + (Separator == Arguments.end() ? 0 : 1), Arguments.end());
	Arguments.erase(Separator, Arguments.end());

	FGenerateOptions Options;
	Options.CacheFolder = GetUserCacheFolder();
	CLI::App App("ZConstruct's header tool: reads UCLASS, USTRUCT and UENUM declarations.", "zht");
	App.set_version_flag("--version", "zht " ZHT_VERSION);
	App.require_subcommand(1);
	CLI::App& GenerateCommand = *App.add_subcommand("generate", "Write a module's generated headers and sources");
	CLI::App& DescribeCommand = *App.add_subcommand("describe", "Print the reflected types of headers as JSON");
	const CLI::App& SpecifiersCommand = *App.add_subcommand("specifiers", "Print the table of specifiers as Markdown");
	AddCommonOptions(GenerateCommand, Options, CompilerArguments);
	AddCommonOptions(DescribeCommand, Options, CompilerArguments);
	AddGenerateOptions(GenerateCommand, Options);
	DescribeCommand.get_option("headers")->required();
	try
	{
		std::reverse(Arguments.begin(), Arguments.end());
		App.parse(std::move(Arguments));
	}
	catch (const CLI::ParseError& Error)
	{
		return App.exit(Error) == 0 ? 0 : UsageErrorStatus;
	}

	if (SpecifiersCommand.parsed())
	{
		WriteStandardOutput(EmitSpecifierPage());
		return 0;
	}
	Options.CacheFolder = Options.CacheFolder.empty() ? "" : CanonicalPath(Options.CacheFolder);
	Options.Flags.Add(CompilerArguments);
	Options.Flags.AddDefaults();
	return (DescribeCommand.parsed() ? Describe(Options) : Generate(std::move(Options))) ? 0 : InputErrorStatus;
}
}

int main(int Count, char** Values)
{
	try
	{
		return Run(ExpandArguments(Count, Values));
	}
	catch (const std::exception& Error)
	{
		std::fprintf(stderr, "zht: error: %s\n", Error.what());
		return InputErrorStatus;
	}
}
