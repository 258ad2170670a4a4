import { z } from "zod";
import { looseText, optionalListOf } from "../../live/json-reply.ts";
import { uniqueBy } from "../../live/partial-results.ts";

const blockRate = z.object({
  MetricId: looseText,
  BlockSize: looseText,
  PricePerBlock: looseText,
  ChargingPeriod: looseText,
  IncludedQuantity: looseText,
});
const tier = z.object({ Bound: looseText, FixedPrice: looseText, PricePerUnit: looseText });
const ratePlan = z.object({
  Currency: looseText,
  ValidFrom: looseText,
  ValidTo: looseText,
  blockRates: optionalListOf(blockRate),
  allUnitVolumes: optionalListOf(z.object({ MetricId: looseText, tiers: optionalListOf(tier) })),
});
const entitlement = z.object({
  CommercialModels: looseText,
  environments: optionalListOf(z.object({ Infrastructure: looseText, Region: looseText })),
  ratePlans: optionalListOf(ratePlan),
});
export const servicePlan = z.object({
  Code: looseText,
  Name: looseText,
  Description: looseText,
  UsageType: looseText,
  features: optionalListOf(z.object({ Name: looseText, Quantity: looseText, Value: looseText })),
  entitlementPlans: optionalListOf(entitlement),
});

type Plan = z.output<typeof servicePlan>;
type Entitlement = z.output<typeof entitlement>;
type MetricName = (code: string) => string;

export function pricingOf(plan: Plan, metricName: MetricName): object {
  const offers = plan.entitlementPlans.map((it) => ({ it, prices: pricesOf(it, metricName) }));
  const rows = offers.flatMap(({ it, prices }) => {
    const model = it.CommercialModels;
    const differs = (other: (typeof offers)[number]): boolean =>
      other.it.CommercialModels === model && JSON.stringify(other.prices) !== JSON.stringify(prices);
    // Regions are long, so they are named only where they tell two prices apart.
    const places = it.environments.map(({ Infrastructure, Region }) => `${Infrastructure} ${Region}`.trim());
    const regions = offers.some(differs) ? [...new Set(places)] : undefined;
    return prices.map((price) => ({ model, ...price, regions }));
  });
  return {
    planName: plan.Name,
    planCode: plan.Code,
    description: plan.Description,
    usageType: plan.UsageType,
    features: plan.features.map(({ Name, Value, Quantity }) => ({
      name: Name,
      value: Value,
      quantity: Quantity || undefined,
    })),
    commercialModels: uniqueBy(rows, (row) => JSON.stringify(row)),
  };
}

export function currenciesOf(plans: Plan[]): string[] {
  const rates = plans.flatMap((plan) => plan.entitlementPlans).flatMap((it) => it.ratePlans);
  return [...new Set(rates.map((rate) => rate.Currency).filter(Boolean))];
}

function pricesOf({ ratePlans }: Entitlement, metricName: MetricName): object[] {
  const prices = ratePlans.flatMap(({ Currency, ValidFrom, ValidTo, blockRates, allUnitVolumes }) => {
    const money = (amount: string): string | undefined => (amount ? `${amount} ${Currency}`.trim() : undefined);
    const validity = { validFrom: ValidFrom || undefined, validTo: ValidTo || undefined };
    const blocks = blockRates.map((rate) => ({
      metric: metricName(rate.MetricId),
      chargingPeriod: rate.ChargingPeriod,
      pricePerBlock: money(rate.PricePerBlock),
      blockSize: rate.BlockSize,
      pricePerUnit: money(unitPrice(rate)),
      includedQuantity: rate.IncludedQuantity,
      ...validity,
    }));
    const volumes = allUnitVolumes.map(({ MetricId, tiers }) => ({
      metric: metricName(MetricId),
      tiers: tiers.map(({ Bound, FixedPrice, PricePerUnit }) => {
        return { upTo: Bound || undefined, fixedPrice: money(FixedPrice), pricePerUnit: money(PricePerUnit) };
      }),
      ...validity,
    }));
    return [...blocks, ...volumes];
  });
  return prices.length > 0 ? prices : [{ price: "none published" }];
}

function unitPrice({ PricePerBlock, BlockSize }: z.output<typeof blockRate>): string {
  if (Number(BlockSize) === 1 || !PricePerBlock) return PricePerBlock;
  const price = Number(PricePerBlock) / Number(BlockSize);
  return Number.isFinite(price) ? price.toLocaleString("en", { maximumSignificantDigits: 8, useGrouping: false }) : "";
}
