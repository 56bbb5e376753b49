#include "driver/OutputFolder.h"

#include "support/Files.h"

namespace Zht
{
namespace
{
void AppendEscaped(std::string& Rule, std::string_view Path)
{
	for (const char Character : Path)
	{
		Rule += Character == ' ' || Character == '#' ? "\\" : Character == '$' ? "$" : "";
		Rule += Character;
	}
}
}

FOutputFolder::FOutputFolder(std::string InPath)
	: Path(std::move(InPath))
{
	for (const std::string& File : ListFiles(Path))
	{
		Existing.insert(GetFileName(File));
	}
}

void FOutputFolder::Write(const std::string& Name, std::string Text)
{
	Keep(Name);
	Pending[Name] = std::move(Text);
}

void FOutputFolder::Commit() const
{
	for (const auto& [Name, Text] : Pending)
	{
		WriteFileIfChanged(Path + '/' + Name, Text);
	}
	for (const std::string& Name : Existing)
	{
		// Someone may have pointed --output at a folder that has files of their own.
		if (!Wanted.contains(Name)
			&& (Name.ends_with(".generated.h") || Name.ends_with(".gen.inl") || Name.ends_with(".gen.cpp")))
		{
			RemoveFile(Path + '/' + Name);
		}
	}
}

std::string MakeDependencyRule(const std::string& Target, const std::set<std::string>& Inputs)
{
	std::string Rule;
	AppendEscaped(Rule, Target);
	Rule += ':';
	for (const std::string& Input : Inputs)
	{
		if (!Input.empty())
		{
			AppendEscaped(Rule.append(" \\\n "), Input);
		}
	}
	return Rule + '\n';
}
}
