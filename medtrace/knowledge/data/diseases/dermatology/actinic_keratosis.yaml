# Model-written; not reviewed by a clinician.
name: Actinic keratosis
synonyms: [Solar keratosis, Senile keratosis]
icd10cm: L57.0
urgency: routine
department: dermatology
summary: >-
  An older, fair-skinned person who worked outdoors has several small, rough, dry, pink macules or papules with adherent
  white or yellow scale on the bald scalp, forehead, ears, forearms and backs of the hands. They feel like sandpaper,
  are easier felt than seen, and return when picked off. Biopsy shows atypical basal keratinocytes, parakeratosis and
  solar elastosis without invasion.
per_100k: 600
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.35, old: 1}
female_share: 0.38
course: [months, years]
findings:
  rough_scaly_spots: 0.82
  skin_scaling: 0.9
  sun_exposure: 0.78
  sun_exposed_distribution: 0.45
  face_lesion_site: 0.5
  papules: 0.5
  hand_rash: 0.35
  scalp_rash: 0.3
  fair_skin: 0.42
  skin_erythema: 0.5
  farm_work: 0.2
  keratotic_nodule: 0.1
  atypical_keratinocytes: 0.75
  skin_ulcer: 0.03
  keratin_pearls: 0.01
settled_by: [Clinical diagnosis, Skin biopsy if thick or tender]
treatments: [interventional, medication]
