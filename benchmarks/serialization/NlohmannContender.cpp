#include "Contender.h"

#include <nlohmann/json.hpp>

#include <memory>

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FPlainPoint, X, Y, Z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(
	FPlainRecord, Id, Health, Score, Stamp, Speed, Weight, Balance, bActive, Name, Note, Slots, Place)

FContender MakeNlohmannContender(const FPlainRecords& Records)
{
	const auto Text = std::make_shared<std::string>(nlohmann::json(Records).dump());
	return {{},
		MakeTrial([=] { return nlohmann::json::parse(*Text).get<FPlainRecords>(); },
			[&](const FPlainRecords& Out) { return Out == Records; }),
		static_cast<double>(Text->size()) / 1e6};
}
