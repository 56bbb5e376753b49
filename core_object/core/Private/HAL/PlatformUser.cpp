#include "HAL/PlatformMisc.h"
#include "HAL/PlatformProcess.h"

#include <climits>

#include <pwd.h>
#include <unistd.h>

namespace
{
FString GetEnvironmentOr(const TCHAR* Name, const FString& Default)
{
	const FString Value = FPlatformMisc::GetEnvironmentVariable(Name);
	return Value.IsEmpty() ? Default : Value;
}

struct FUserFacts
{
	FUserFacts()
	{
		const passwd* Account = getpwuid(geteuid());
		Name = Account ? FString(Account->pw_name) : GetEnvironmentOr("USER", "user");
		for (const TCHAR Char : Name)
		{
			PlainName.AppendChar(FChar::IsAlnum(Char) ? Char : '\0');
		}
		Home = GetEnvironmentOr("HOME", Account ? Account->pw_dir : "/");
		Documents = Home / "Documents/";
		Settings = GetEnvironmentOr("XDG_CONFIG_HOME", Home / ".config") / "";
		Temporary = GetEnvironmentOr("TMPDIR", "/tmp") / "";

		TCHAR Host[HOST_NAME_MAX + 1] = {};
		gethostname(Host, HOST_NAME_MAX);
		Computer = Host;
	}

	static const FUserFacts& Get()
	{
		static const auto* const Facts = new FUserFacts; // Static destructors may still ask.
		return *Facts;
	}

	FString Name;
	FString PlainName;
	FString Home;
	FString Documents;
	FString Settings;
	FString Temporary;
	FString Computer;
};
}

const TCHAR* FPlatformProcess::UserHomeDir()
{
	return *FUserFacts::Get().Home;
}

const TCHAR* FPlatformProcess::UserDir()
{
	return *FUserFacts::Get().Documents;
}

const TCHAR* FPlatformProcess::UserSettingsDir()
{
	return *FUserFacts::Get().Settings;
}

const TCHAR* FPlatformProcess::UserTempDir()
{
	return *FUserFacts::Get().Temporary;
}

const TCHAR* FPlatformProcess::ComputerName()
{
	return *FUserFacts::Get().Computer;
}

const TCHAR* FPlatformProcess::UserName(bool bOnlyAlphaNumeric)
{
	return bOnlyAlphaNumeric ? *FUserFacts::Get().PlainName : *FUserFacts::Get().Name;
}
