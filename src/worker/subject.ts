import { Dataset, type Fitted, type Model, type Ranking, TYPED_ID, chosenModel, fitModel, rankModels } from "../engine";
import type { Reading } from "../input";
import type { HowRead } from "../report/reading";
import { type Choices, fitChoicesOf } from "./choices";
import { lastOf } from "./lastOf";

/** The chosen model, built in or typed. Undefined if the best is wanted. */
export const modelOf = ({ model, typed }: Choices): Model | undefined =>
  chosenModel(model === TYPED_ID && typed ? typed : { model });

/** A sample that was read, with what its views share. Each part is computed when first asked for. */
export class Subject {
  private readonly lastDataset = lastOf<Dataset>();
  private readonly lastRanking = lastOf<Ranking>();
  private readonly lastFitted = lastOf<Fitted>();

  constructor(readonly reading: Reading & Pick<HowRead, "notes">) {}

  dataset({ resolution = this.reading.sample.resolution }: Choices): Dataset {
    return this.lastDataset(resolution, () => new Dataset({ ...this.reading.sample, resolution }));
  }

  ranking(choices: Choices): Ranking {
    return this.lastRanking(choices.resolution, () =>
      rankModels(this.dataset(choices), { hasUnit: this.reading.unit !== undefined }),
    );
  }

  /** The chosen model, or else the best. */
  fitted(choices: Choices): Fitted {
    const model = modelOf(choices);
    if (model === undefined) return this.ranking(choices).fits[0].fitted;
    return this.lastFitted(fitChoicesOf(choices), () => fitModel(model, this.dataset(choices), choices.fix));
  }
}
