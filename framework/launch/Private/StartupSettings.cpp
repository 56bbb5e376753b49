#include "StartupSettings.h"

#include "Internationalization/Internationalization.h"
#include "Internationalization/TextLocalizationManager.h"
#include "LaunchOptions.h"
#include "Logging/LogSuppressionInterface.h"
#include "Misc/CommandLine.h"
#include "Misc/ConfigCacheIni.h"

namespace ZConstruct::Detail
{
static TOptional<FString> FindOptionValue(const FString& Name)
{
	TOptional<FString> Value;
	for (FString Argument : FCommandLine::GetArguments())
	{
		if (Argument.RemoveFromStart("-" + Name + "=") || Argument.RemoveFromStart("--" + Name + "="))
		{
			Value = Argument.TrimStartAndEnd();
		}
	}
	return Value;
}

static FStatus ApplyLogSettings()
{
	TArray<FString> Lines;
	GConfig->GetSection("Core.Log", Lines, GEngineIni);
	for (const FString& Line : Lines)
	{
		const FStatus Status = FLogSuppressionInterface::Get().ApplyCommands(Line);
		UE_CLOG(!Status, LogLaunch, Warning, "[Core.Log] in the Engine config: %s", *Status.GetError());
	}
	const TOptional<FString> Commands = FindOptionValue("LogCmds");
	return Commands ? FLogSuppressionInterface::Get().ApplyCommands(*Commands).WithContext("Bad argument -LogCmds")
					: FStatus::Ok();
}

static FStatus ApplyCultureSettings()
{
	FInternationalization& Cultures = FInternationalization::Get();
	FInternationalization::FCultureStateSnapshot Chosen;
	for (const FString& File : {GGameIni, GGameUserSettingsIni, FString()})
	{
		for (const FString Key : {"Culture", "Language", "Locale"})
		{
			const FString Name = File.IsEmpty() ? FindOptionValue(Key).Get(FString())
												: GConfig->GetStr("Internationalization", Key, File);
			if (Name.IsEmpty())
			{
				continue;
			}
			if (Cultures.GetCulture(Name))
			{
				Chosen.Language = Key == "Locale" ? Chosen.Language : Name;
				Chosen.Locale = Key == "Language" ? Chosen.Locale : Name;
				continue;
			}
			const FString Cause = Key + "=" + Name + ": there is no such culture. Use a name such as fr or pt-BR";
			if (File.IsEmpty())
			{
				return FStatus::Error("Bad argument -" + Cause);
			}
			UE_LOG(LogLaunch, Warning, "[Internationalization] in the %s config: %s", *File, *Cause);
		}
	}
	if (!Chosen.Locale.IsEmpty())
	{
		Cultures.SetCurrentLocale(Chosen.Locale);
	}
	if (!Chosen.Language.IsEmpty())
	{
		// Setting the language that is current already reads no file.
		const bool bIsCurrent = Cultures.GetCulture(Chosen.Language) == Cultures.GetCurrentLanguage();
		bIsCurrent ? FTextLocalizationManager::Get().RefreshResources()
				   : void(Cultures.SetCurrentLanguage(Chosen.Language));
	}
	return {};
}

FStatus ApplyStartupSettings()
{
	const FStatus Status = ApplyLogSettings();
	return Status ? ApplyCultureSettings() : Status;
}
}
